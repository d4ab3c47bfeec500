//! The files, their headers, and the folder's edge.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use crate::http::ask;
use crate::process::Relay;

const GZIP: &[&str] = &["accept-encoding: gzip, deflate, br"];

/// Each file holds its own name, many times. So does a `.gz`, since the relay never looks inside one.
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
    let (relay, site) = serve("kinds", &files.map(|(name, ..)| name));
    for (name, kind, life) in files {
        let compressed = format!("{name}.gz");
        fs::write(site.join(&compressed), content(&compressed)).unwrap();
        let plain = ask(&relay, &format!("GET /{name}"), &[]).await;
        let packed = ask(&relay, &format!("GET /{name}"), GZIP).await;
        for answer in [&plain, &packed] {
            assert_eq!(answer.header("content-type").unwrap().split(';').next(), Some(kind));
            assert_eq!(answer.header("cache-control"), Some(life), "{name}");
            assert_eq!(answer.header("vary"), Some("accept-encoding"));
        }
        assert_eq!((plain.header("content-encoding"), &plain.body), (None, &content(name)));
        assert_eq!((packed.header("content-encoding"), &packed.body), (Some("gzip"), &content(&compressed)));
        assert_eq!(plain.header("etag") == packed.header("etag"), life == for_ever, "{name}");
    }
    assert_eq!(ask(&relay, "GET /", GZIP).await.body, content("index.html.gz"));
    assert_eq!(ask(&relay, "GET /", &["accept-encoding: gzip;q=0"]).await.body, content("index.html"));
    let missing = ask(&relay, "GET /game-9999999999.wasm", &[]).await;
    assert_eq!((missing.status, missing.header("cache-control")), (404, Some("no-store")));
}

#[tokio::test]
async fn a_file_that_the_build_did_not_compress_is_sent_plain() {
    let (relay, _) = serve("plain", &["index.html", "removed.js.gz"]);
    let answer = ask(&relay, "GET /", GZIP).await;
    assert_eq!((answer.header("content-encoding"), answer.header("vary")), (None, Some("accept-encoding")));
    assert_eq!(answer.body, content("index.html"));
    assert_eq!(ask(&relay, "GET /removed.js", GZIP).await.status, 404);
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
    let (relay, site) = serve("rebuilt", &["index.html", "index.html.gz"]);
    let known = format!("if-none-match: {}", ask(&relay, "GET /", GZIP).await.header("etag").unwrap());
    let same = ask(&relay, "GET /", &[GZIP[0], &known]).await;
    assert_eq!((same.status, same.header("cache-control")), (304, Some("no-cache")));
    assert_eq!(same.header("vary"), Some("accept-encoding"));
    fs::remove_dir_all(&site).unwrap();
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "new").unwrap();
    fs::write(site.join("index.html.gz"), "new, compressed").unwrap();
    assert_eq!(ask(&relay, "GET /", &[GZIP[0], &known]).await.body, b"new, compressed");
}

#[tokio::test]
async fn only_its_content_makes_a_page_new() {
    let (relay, site) = serve("times", &["index.html", "index.html.gz"]);
    let deploy = |name: &str, content: Vec<u8>, seconds| {
        fs::write(site.join(name), content).unwrap();
        let file = fs::File::options().write(true).open(site.join(name)).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
    };
    for (name, encoding) in [("index.html", "accept-encoding: identity"), ("index.html.gz", GZIP[0])] {
        deploy(name, content(name), 1);
        let first = ask(&relay, "GET /", &[encoding]).await;
        assert_eq!(first.header("last-modified"), None);
        let known = format!("if-none-match: {}", first.header("etag").unwrap());
        deploy(name, content(name), 2);
        assert_eq!(ask(&relay, "GET /", &[encoding, &known]).await.status, 304);

        let changed = content(&name.to_uppercase());
        deploy(name, changed.clone(), 1);
        for condition in [&known, "if-modified-since: Fri, 02 Jan 1970 00:00:00 GMT"] {
            assert_eq!(ask(&relay, "GET /", &[encoding, condition]).await.body, changed, "{condition}");
        }
    }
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

#[tokio::test]
async fn a_compressed_file_that_links_out_of_the_folder_is_passed_over() {
    let (relay, site) = serve("compressed-edge", &["index.html", "page.html", "page.html.gz"]);
    let secret = site.with_file_name("site-secret").join("index.html");
    symlink(&secret, site.join("index.html.gz")).unwrap();
    // The file behind this link has a sound `.gz`, but the one beside the link is what would be sent.
    symlink("page.html", site.join("alias.html")).unwrap();
    symlink(&secret, site.join("alias.html.gz")).unwrap();
    for (path, name) in [("/", "index.html"), ("/index.html", "index.html"), ("/alias.html", "page.html")] {
        let answer = ask(&relay, &format!("GET {path}"), GZIP).await;
        assert_eq!((answer.header("content-encoding"), &answer.body), (None, &content(name)), "{path}");
    }
    assert_eq!(ask(&relay, "GET /index.html.gz", GZIP).await.status, 404);
}
