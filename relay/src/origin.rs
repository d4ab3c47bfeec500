//! Which pages may open a WebSocket.

use std::str::FromStr;

use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, Uri};

/// The scheme, host and port of an address, in a form that can be compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    scheme: &'static str,
    host: String,
    port: u16,
}

impl FromStr for Origin {
    type Err = &'static str;

    /// Takes a page's whole address too.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "give a scheme and a host, as in https://name.github.io";
        let uri: Uri = text.trim().to_ascii_lowercase().parse().map_err(|_| ADVICE)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(ADVICE),
        };
        let authority = uri.authority().ok_or(ADVICE)?;
        let host = authority.host();
        if host.is_empty() || host.contains('*') {
            return Err(ADVICE);
        }
        let port = match authority.as_str().strip_prefix(host).ok_or(ADVICE)? {
            "" => usual_port,
            _ => authority.port_u16().ok_or(ADVICE)?,
        };
        Ok(Self { scheme, host: host.into(), port })
    }
}

/// Whether a request comes from a page on the host that it was sent to, or on one of `others`.
pub fn is_allowed(headers: &HeaderMap, others: &[Origin]) -> bool {
    let header = |name| headers.get(name)?.to_str().ok();
    let Some(origin) = header(ORIGIN).and_then(|text| text.parse::<Origin>().ok()) else { return false };
    // Behind a TLS proxy the relay cannot see its own scheme.
    let own = header(HOST).and_then(|host| format!("{}://{host}", origin.scheme).parse::<Origin>().ok());
    own.as_ref() == Some(&origin) || others.contains(&origin)
}
