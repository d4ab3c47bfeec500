//! The shape of the source, which the compiler does not hold.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each file under `src/`, by its path from there, without its comments.
fn sources() -> BTreeMap<PathBuf, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut files, mut folders) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
                continue;
            }
            let text = fs::read_to_string(&path).unwrap();
            let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            files.insert(path.strip_prefix(&root).unwrap().into(), code.join("\n"));
        }
    }
    files
}

/// The word that follows each `marker` in `code`.
fn words_after<'a>(code: &'a str, marker: &str) -> Vec<&'a str> {
    let word = |rest: &'a str| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    code.split(marker).skip(1).map(word).collect()
}

fn top_module(path: &Path) -> &str {
    Path::new(path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap()
}

#[test]
fn each_layer_uses_only_those_above_it() {
    let sources = sources();
    let layers = words_after(&sources[Path::new("lib.rs")], "mod ");
    assert!(layers.contains(&"engine") && layers.last() == Some(&"app"));
    for (path, code) in &sources {
        let Some(own) = layers.iter().position(|layer| *layer == top_module(path)) else { continue };
        for used in words_after(code, "crate::") {
            assert!(layers[..=own].contains(&used), "{} uses crate::{used}", path.display());
        }
    }
}

/// A folder's `mod.rs` names its types for all its files, so only the paths between files count.
#[test]
fn no_files_of_a_folder_use_each_other_in_a_circle() {
    let sources = sources();
    let sibling = |path: &Path, name: &str| {
        let (file, folder) =
            (path.with_file_name(format!("{name}.rs")), path.with_file_name(name).join("mod.rs"));
        [file, folder].into_iter().find(|other| sources.contains_key(other))
    };
    let mut uses: BTreeMap<&PathBuf, BTreeSet<PathBuf>> = BTreeMap::new();
    for (path, code) in sources.iter().filter(|(path, _)| !path.ends_with("mod.rs")) {
        let lists = code.split("super::{").skip(1).map(|rest| rest.split('}').next().unwrap());
        let listed = lists.flat_map(|list| list.split(',').map(str::trim));
        uses.insert(
            path,
            words_after(code, "super::")
                .into_iter()
                .chain(listed)
                .filter_map(|it| sibling(path, it))
                .collect(),
        );
    }
    assert!(uses.values().any(|used| !used.is_empty()));
    // Take away the files that use none of the rest, until only circles are left.
    while let Some(&leaf) = uses.keys().find(|path| uses[*path].iter().all(|used| !uses.contains_key(used))) {
        uses.remove(leaf);
    }
    assert_eq!(uses, BTreeMap::new());
}
