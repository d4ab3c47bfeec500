//! Serves the files of one folder, and nothing outside it.
//!
//! The relay compresses nothing. A browser that accepts gzip gets `NAME.gz` if the build has put it
//! beside `NAME`.

use std::io;
use std::path::{Path, PathBuf};

use axum::body::Body;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, VARY};
use axum::response::{Html, IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tokio::fs;
use tower_http::services::ServeDir;

/// The length of the digest in a name like `game-0123456789.wasm`.
const DIGEST_DIGITS: usize = 10;

pub struct Site {
    folder: PathBuf,
}

impl Site {
    pub fn open(folder: &Path) -> io::Result<Self> {
        folder.read_dir()?;
        Ok(Self { folder: std::path::absolute(folder)? })
    }

    pub async fn answer(&self, request: Request) -> Response {
        let Some(file) = self.find(request.uri().path()).await else {
            return self.answer_missing(request.uri().path()).await;
        };
        let cache = if has_digest(request.uri().path()) { "max-age=31536000, immutable" } else { "no-cache" };
        let mut files = ServeDir::new(&self.folder);
        // `ServeDir` follows any link, so the compressed file needs the same check as the plain one.
        if self.holds(&file.with_added_extension("gz")).await {
            files = files.precompressed_gzip();
        }
        let response = match files.try_call(request).await {
            Ok(response) => response.map(Body::new),
            Err(error) => return failure(&file, &error),
        };
        if !response.status().is_success() && response.status() != StatusCode::NOT_MODIFIED {
            return response;
        }
        ([(CACHE_CONTROL, cache), (VARY, "accept-encoding")], response).into_response()
    }

    /// The site's `404.html` mends a link whose `#` has become `%23`.
    async fn answer_missing(&self, path: &str) -> Response {
        if path.contains("%23")
            && let Some(file) = self.find("/404.html").await
            && let Ok(page) = fs::read(file).await
        {
            return (StatusCode::NOT_FOUND, [(CACHE_CONTROL, "no-store")], Html(page)).into_response();
        }
        not_found()
    }

    /// The file behind a request's path, if the folder holds it. Links are left unresolved, because
    /// `ServeDir` looks for the compressed file beside the name that was asked for.
    async fn find(&self, path: &str) -> Option<PathBuf> {
        let path = percent_decode_str(path).decode_utf8().ok()?;
        let path = path.strip_prefix('/')?;
        if !path.split_terminator('/').all(is_public_name) {
            return None;
        }
        let mut file = self.folder.join(path);
        if fs::metadata(&file).await.ok()?.is_dir() {
            file.push("index.html");
        }
        self.holds(&file).await.then_some(file)
    }

    /// Whether this is a file that is inside the folder once every link has been followed.
    async fn holds(&self, file: &Path) -> bool {
        // Asked each time, since the folder may itself be a link that a new release moves.
        let Ok(folder) = fs::canonicalize(&self.folder).await else { return false };
        let Ok(file) = fs::canonicalize(file).await else { return false };
        file.starts_with(folder) && fs::metadata(file).await.is_ok_and(|metadata| metadata.is_file())
    }
}

pub fn not_found() -> Response {
    (StatusCode::NOT_FOUND, [(CACHE_CONTROL, "no-store")], "Not found\n").into_response()
}

fn failure(file: &Path, error: &io::Error) -> Response {
    tracing::warn!("cannot read {}: {error}", file.display());
    (StatusCode::INTERNAL_SERVER_ERROR, "Cannot read that file\n").into_response()
}

/// Keeps out `..`, and the likes of `.git`.
fn is_public_name(name: &str) -> bool {
    name == ".well-known" || !(name.is_empty() || name.starts_with('.') || name.contains('\\'))
}

fn has_digest(path: &str) -> bool {
    let digest = path.rsplit_once('.').and_then(|(stem, _)| stem.rsplit_once('-'));
    digest.is_some_and(|(_, digest)| {
        digest.len() == DIGEST_DIGITS && digest.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}
