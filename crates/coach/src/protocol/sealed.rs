//! A large message inside a small one.

use std::marker::PhantomData;

use encoding::envelope;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A `T` as its bytes, so that only the part of the page that opens it carries the code to read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sealed<T>(Vec<u8>, PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Sealed<T> {
    pub fn new(content: &T) -> Self {
        Self(envelope::to_bytes(content), PhantomData)
    }

    /// `None` if it was damaged on the way.
    pub fn open(&self) -> Option<T> {
        envelope::from_bytes(&self.0)
    }
}
