//! The files, their headers, and the folder's edge.

use std::fs;
use std::io::Read;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;

use crate::client::{Answer, ask};
use crate::process::Relay;

const GZIP: &[&str] = &["accept-encoding: gzip, deflate, br"];

/// Each file holds its own name, many times.
fn content(name: &str) -> Vec<u8> {
    name.repeat(200).into()
}

/// Serves a new folder of these files. Beside it is `site-secret/index.html`.
fn serve(test: &str, names: &[&str]) -> (Relay, PathBuf) {
    let around = Path::new(env!("CARGO_TARGET_TMPDIR")).join("relay").join(test);
    let _ = fs::remove_dir_all(&around);
    let site = around.join("site");
    for name in names.iter().chain(&["../site-secret/index.html"]) {
        fs::create_dir_all(site.join(name).parent().unwrap()).unwrap();
        fs::write(site.join(name), content(name)).unwrap();
    }
    (Relay::start(&["--site", site.to_str().unwrap()]), site)
}

fn unpacked(answer: &Answer) -> Vec<u8> {
    let mut plain = Vec::new();
    GzDecoder::new(&answer.body[..]).read_to_end(&mut plain).unwrap();
    plain
}

#[tokio::test]
async fn each_kind_of_file_has_its_type_its_life_and_its_compression() {
    let (for_ever, ask_first) = ("max-age=31536000, immutable", "no-cache");
    let files = [
        ("index.html", "text/html", ask_first),
        ("service-worker.js", "text/javascript", ask_first),
        ("manifest.json", "application/json", ask_first),
        ("icon-192.png", "image/png", ask_first),
        ("game-0123456789.wasm", "application/wasm", for_ever),
        ("part-sound-abcdef0123.css", "text/css", for_ever),
        ("picture-abcdef0123.svg", "image/svg+xml", for_ever),
        ("lcd-abcdef0123.ttf", "font/ttf", for_ever),
    ];
    let (relay, _) = serve("kinds", &files.map(|(name, ..)| name));
    for (name, kind, life) in files {
        let plain = ask(&relay, &format!("GET /{name}"), &[]).await;
        let packed = ask(&relay, &format!("GET /{name}"), GZIP).await;
        for answer in [&plain, &packed] {
            assert_eq!(answer.header("content-type").unwrap().split(';').next(), Some(kind));
            assert_eq!(answer.header("cache-control"), Some(life), "{name}");
            assert_eq!(answer.header("vary"), Some("accept-encoding"));
        }
        assert_eq!(plain.body, content(name));
        assert_eq!(packed.header("content-encoding"), (kind != "image/png").then_some("gzip"));
        assert_eq!(if kind == "image/png" { packed.body } else { unpacked(&packed) }, content(name));
    }
    assert_eq!(ask(&relay, "GET /", &["accept-encoding: gzip;q=0"]).await.body, content("index.html"));
    let missing = ask(&relay, "GET /game-9999999999.wasm", &[]).await;
    assert_eq!((missing.status, missing.header("cache-control")), (404, Some("no-store")));
}

#[tokio::test]
async fn a_link_whose_hash_was_encoded_gets_the_page_that_mends_it() {
    let (relay, _) = serve("mending", &["index.html", "404.html"]);
    let answer = ask(&relay, "GET /%23editor", &[]).await;
    assert_eq!((answer.status, answer.body), (404, content("404.html")));
}

#[tokio::test]
async fn a_folder_gives_its_page() {
    let (relay, _) = serve("folders", &["index.html", "方 块/index.html", "bare/file"]);
    assert_eq!(ask(&relay, "GET /?seed=1", &[]).await.body, content("index.html"));
    let probe = ask(&relay, "HEAD /", GZIP).await;
    assert_eq!((probe.status, probe.body.len()), (200, 0));
    let folder = "/%E6%96%B9%20%E5%9D%97";
    let moved = ask(&relay, &format!("GET {folder}"), &[]).await;
    assert_eq!(moved.header("location"), Some(format!("{folder}/").as_str()));
    assert_eq!(ask(&relay, &format!("GET {folder}/"), &[]).await.body, content("方 块/index.html"));
    assert_eq!(ask(&relay, "GET /bare/", &[]).await.status, 404);
    assert_eq!(ask(&relay, "POST /", &[]).await.status, 405);
}

#[tokio::test]
async fn a_page_is_sent_again_only_after_a_new_build() {
    let (relay, site) = serve("rebuilt", &["index.html"]);
    let known = format!("if-none-match: {}", ask(&relay, "GET /", GZIP).await.header("etag").unwrap());
    let same = ask(&relay, "GET /", &[GZIP[0], &known]).await;
    assert_eq!((same.status, same.header("cache-control")), (304, Some("no-cache")));
    fs::remove_dir_all(&site).unwrap();
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "new").unwrap();
    assert_eq!(unpacked(&ask(&relay, "GET /", &[GZIP[0], &known]).await), b"new");
}

#[tokio::test]
async fn no_path_or_link_leaves_the_folder() {
    let (relay, site) = serve("edge", &["index.html", "inner/index.html", "linked/file", ".git/config"]);
    let secret = site.with_file_name("site-secret");
    symlink(&secret, site.join("out")).unwrap();
    symlink(secret.join("index.html"), site.join("out.html")).unwrap();
    symlink(secret.join("index.html"), site.join("linked/index.html")).unwrap();
    symlink("index.html", site.join("in.html")).unwrap();
    for path in [
        "/../site-secret/index.html",
        "/inner/../../site-secret/",
        "/%2e%2e/site-secret/index.html",
        "/..%2fsite-secret%2findex.html",
        "/..%5csite-secret%5cindex.html",
        &format!("/{}/index.html", secret.to_str().unwrap().replace(' ', "%20")),
        "//inner",
        "/out",
        "/out/",
        "/out/index.html",
        "/out.html",
        "/linked/",
        "/.git/config",
        "/index.html%00",
        "/%ff",
    ] {
        assert_eq!(ask(&relay, &format!("GET {path}"), &[]).await.status, 404, "{path}");
    }
    assert_eq!(ask(&relay, "GET /in.html", &[]).await.body, content("index.html"));
}
