//! Writes the compiled messages for `./x build`: `brickfall-messages LOCALES OUTPUT`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let [locales, output] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        return Err("give the folder of the locales, and one to write to".into());
    };
    fs::create_dir_all(output)?;
    for compiled in messages::compile_locales(locales)? {
        for (language, file) in compiled.files {
            fs::write(output.join(format!("{language}-{}.txt", compiled.bundle.name())), file)?;
        }
    }
    Ok(())
}
