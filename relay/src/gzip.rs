//! Compresses each version of a file once, away from the threads that pass frames.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use axum::body::{Body, Bytes, to_bytes};
use axum::http::header::{
    ACCEPT_ENCODING, ACCEPT_RANGES, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, ETAG,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::Response;
use flate2::Compression;
use flate2::write::GzEncoder;
use tokio::sync::OnceCell;

/// A larger file is sent as it is.
const LARGEST_FILE: usize = 16 << 20;
/// Past this much, counted before compression, everything is forgotten. Old releases go that way.
const MOST_KEPT: usize = 64 << 20;
/// Parts of the names of the types that shrink.
const COMPRESSIBLE: [&str; 6] = ["text/", "javascript", "json", "xml", "wasm", "ttf"];

#[derive(Default)]
pub struct Compressor(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    /// By path and ETag.
    files: HashMap<(PathBuf, String), Arc<OnceCell<Bytes>>>,
    bytes: usize,
}

impl Compressor {
    pub async fn compress(&self, file: &Path, response: Response) -> io::Result<Response> {
        let Some((etag, length)) = worth_compressing(&response) else { return Ok(response) };
        let (mut head, body) = response.into_parts();
        let content = self.place_for(file, &etag, length).get_or_try_init(|| gzip(body)).await?.clone();
        head.headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        head.headers.insert(CONTENT_LENGTH, content.len().into());
        // The tag and the ranges were those of the plain bytes.
        let weak = format!("W/{}", etag.trim_start_matches("W/"));
        head.headers.insert(ETAG, weak.try_into().map_err(io::Error::other)?);
        head.headers.remove(ACCEPT_RANGES);
        Ok(Response::from_parts(head, content.into()))
    }

    fn place_for(&self, file: &Path, etag: &str, length: usize) -> Arc<OnceCell<Bytes>> {
        let mut kept = self.0.lock().unwrap();
        let key = (file.into(), etag.into());
        if !kept.files.contains_key(&key) {
            if kept.bytes + length > MOST_KEPT {
                *kept = Kept::default();
            }
            kept.bytes += length;
        }
        kept.files.entry(key).or_default().clone()
    }
}

/// The ETag and length of a response that is a whole file, of a type that shrinks.
fn worth_compressing(response: &Response) -> Option<(String, usize)> {
    let header = |name| response.headers().get(name)?.to_str().ok();
    let (kind, etag, length) = (header(CONTENT_TYPE)?, header(ETAG)?, header(CONTENT_LENGTH)?.parse().ok()?);
    let shrinks = COMPRESSIBLE.iter().any(|part| kind.contains(part));
    (response.status() == StatusCode::OK && shrinks && length <= LARGEST_FILE).then(|| (etag.into(), length))
}

async fn gzip(body: Body) -> io::Result<Bytes> {
    let plain = to_bytes(body, LARGEST_FILE).await.map_err(io::Error::other)?;
    let compress = move || {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&plain)?;
        encoder.finish().map(Bytes::from)
    };
    tokio::task::spawn_blocking(compress).await?
}

pub fn is_accepted(headers: &HeaderMap) -> bool {
    let lists = headers.get_all(ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|entry| {
        let (name, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}
