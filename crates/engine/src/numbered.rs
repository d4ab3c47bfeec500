//! Serde for the enums that are stored.

/// Serde's derive numbers variants in the order of their declaration. This uses their discriminants.
macro_rules! stored_by_number {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_u32(*self as u32)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let number = <u32 as serde::Deserialize>::deserialize(input)?;
                Self::from_repr(number as usize).ok_or_else(|| serde::de::Error::custom("unknown number"))
            }
        }
    };
}

pub(super) use stored_by_number;
