//! Reading and writing fumen. `tests/examples/library.test.js` holds both to the reference library.

use engine::{Piece, Random, Tetromino};
use fumen::{FumenCell, FumenError, FumenPage, MOST_PAGES, Unwritable, is_in, read, write};

mod pages;

use pages::{pick, random_pages};

fn long_text() -> String {
    (0..)
        .map(|seed| write(&random_pages(seed)).unwrap())
        .find(|it| it.len() > 300 && it.contains('+'))
        .unwrap()
}

#[test]
fn what_is_written_is_read_back() {
    for seed in 0..400 {
        let pages = random_pages(seed);
        assert_eq!(read(&write(&pages).unwrap()), Ok(pages), "seed {seed}");
    }
}

#[test]
fn a_fumen_is_found_in_every_address_and_among_words() {
    let text = long_text();
    let (data, pages) = (&text[5..], read(&text).unwrap());
    let full_width: String = text.chars().map(|c| char::from_u32(c as u32 + 0xfee0).unwrap()).collect();
    let wrapped = text.as_bytes().chunks(60).map(|it| str::from_utf8(it).unwrap()).collect::<Vec<_>>();
    for form in [
        format!("https://fumen.zui.jp/?D115@{data}"),
        format!("harddrop.com/fumen/#?m115@{}", data.replace('?', "")),
        format!("https://knewjade.github.io/fumen-for-mobile/#?d={text}&lng=en"),
        format!("d115%40{}", data.replace('?', "%3F").replace('+', "%2B").replace('/', "%2f")),
        format!("{text}#1:6"),
        format!("\u{feff} {}\r\n", text.replace('?', "?\r\n")),
        format!("Mail v100@example.com about {text} and tell me what you think"),
        format!("看这个：{text}，怎么样"),
        format!("[this]({text}), <a href=\"x\">"),
        format!("{text}. Or\nv115@vhAAgH"),
        format!("{text}\nv115@vhAAgH"),
        wrapped.join("\n"),
        full_width,
    ] {
        assert_eq!(read(&form).as_ref(), Ok(&pages), "{form}");
    }
    assert_eq!(
        ["see v115@vh", "bf2.abc me@example.com", "tom100@example.org", "kim115@example.org"].map(is_in),
        [true, false, false, false]
    );
}

#[test]
fn version_110_has_a_lower_field() {
    let piece = Some(Piece { kind: Tetromino::T, facing: 0, x: 2, y: 0 });
    assert_eq!(read("v110@7eAVdI"), Ok(vec![FumenPage { piece, ..FumenPage::default() }]));
}

#[test]
fn the_first_page_says_whether_the_colours_are_classic_and_that_is_written_again() {
    for (text, is_classic) in [("v115@vhBAgHAAA", false), ("v115@vhBAAAAAA", true)] {
        let pages = read(text).unwrap();
        assert_eq!([pages[0].has_classic_colours, pages[1].has_classic_colours], [is_classic; 2]);
        assert_eq!(write(&pages).unwrap(), text);
    }
}

#[test]
fn a_bad_string_is_refused_by_its_cause() {
    for (text, error) in [
        ("hello", FumenError::Missing),
        ("v105@7eAA4G", FumenError::OldVersion(105)),
        ("v120@vhAAgH", FumenError::NewerVersion(120)),
        ("v115@", FumenError::Cut { page: 1 }),
        ("(v115@vhAAg)", FumenError::Cut { page: 1 }),
        ("v115@vhBAgH", FumenError::Cut { page: 2 }),
        ("v115@vhAAgH...", FumenError::Cut { page: 2 }),
        ("v115@vhA*AgH", FumenError::Foreign { character: '*', at: 9 }),
        ("v115@vhAAgH*vhAAgH", FumenError::Foreign { character: '*', at: 12 }),
        ("v115@AAuhAgH", FumenError::Damaged { page: 1, at: 7 }),
        ("v115@vhARAA", FumenError::Damaged { page: 1, at: 11 }),
    ] {
        assert_eq!(read(text), Err(error), "{text}");
    }
    let words = read("v115@vhA*AgH").unwrap_err().to_string();
    assert!(words.contains("“*”") && words.contains("character 9"), "{words}");
}

/// Fumen has no length and no checksum, so nothing tells the second kind from a fumen that was never longer.
#[test]
fn a_cut_string_is_refused_unless_it_is_the_whole_fumen_of_its_first_pages() {
    let text = long_text();
    let pages = read(&text).unwrap();
    for cut in (5..text.len()).map(|end| &text[..end]) {
        match read(cut) {
            Ok(first) => {
                assert!(pages.starts_with(&first));
                assert_eq!(write(&first).unwrap(), cut.trim_end_matches('?'));
            }
            Err(error) => assert!(matches!(error, FumenError::Cut { .. }), "{error:?}"),
        }
    }
}

#[test]
fn a_mangled_string_is_refused_or_can_be_written_again() {
    let (mut random, mut accepted) = (Random::new(1, 0), 0);
    for seed in 0..1000 {
        let mut text: Vec<_> = write(&random_pages(seed % 50)).unwrap().chars().take(250).collect();
        let at = usize::from(random.below(text.len() as u8));
        text[at] = pick(&mut random, &['A', 'h', 'v', '/', '9', 'g', '%', ' ', '谱', '\0']);
        if let Ok(pages) = read(&String::from_iter(text)) {
            assert_eq!(read(&write(&pages).unwrap()), Ok(pages));
            accepted += 1;
        }
    }
    assert!(accepted > 20);
}

#[test]
fn both_ways_keep_to_the_limits() {
    let mut pages = vec![FumenPage::default(); MOST_PAGES];
    let most = write(&pages).unwrap();
    assert_eq!(read(&most).map(|pages| pages.len()), Ok(MOST_PAGES));
    assert_eq!(read(&format!("{most}vhAAAA")), Err(FumenError::TooManyPages));
    assert_eq!(read(&format!("v115@{}", "A".repeat(5_000_000))), Err(FumenError::TooLong));
    pages.iter_mut().enumerate().for_each(|(index, page)| page.comment = index.to_string().into());
    assert_eq!(write(&pages), Err(Unwritable::TooLong));
    pages[1].comment = "谱".repeat(700).into();
    assert_eq!(write(&pages), Err(Unwritable::LongComment { page: 2 }));
    pages.push(FumenPage::default());
    assert_eq!((write(&pages), write(&[])), (Err(Unwritable::TooManyPages), Err(Unwritable::Empty)));
}

#[test]
fn a_page_that_locks_clears_then_rises_then_mirrors() {
    let mut page = FumenPage { rises: true, mirrors: true, ..FumenPage::default() };
    page.field.rows[0][3..].fill(FumenCell::Grey);
    page.field.garbage[0] = FumenCell::Of(Tetromino::S);
    page.piece = Some(Piece { kind: Tetromino::J, facing: 0, x: 1, y: 0 });
    page.comment = "#Q=[](T)JO".into();
    let next = read(&(write(&[page]).unwrap() + "vhAAAA")).unwrap().remove(1);
    let mut expected = FumenPage { comment: "#Q=[T](O)".into(), ..FumenPage::default() };
    (expected.field.rows[0][9], expected.field.rows[1][9]) =
        (FumenCell::Of(Tetromino::S), FumenCell::Of(Tetromino::J));
    assert_eq!(next, expected);
}

#[test]
fn a_quiz_advances_by_the_piece_that_locks() {
    for (comment, next) in [
        ("#Q=[](T)IO", "#Q=[](I)O"),
        ("#Q=[T](S)IO", "#Q=[S](I)O"),
        ("#Q=[](S)TO", "#Q=[S](O)"),
        ("#Q=[L](S)TO", "#Q=[L](S)TO"),
        ("#Q=[L](T)", "#Q=[](L)"),
        ("#Q=[](T);#Q=[O](I)", "#Q=[O](I)"),
        ("#Q=[](T)OZAS", "#Q=[](O)ZAS"),
        ("not a quiz", "not a quiz"),
    ] {
        let piece = Some(Piece { kind: Tetromino::T, facing: 0, x: 1, y: 0 });
        let text = write(&[FumenPage { piece, comment: comment.into(), ..FumenPage::default() }]).unwrap();
        assert_eq!(&*read(&(text + "vhAAAA")).unwrap()[1].comment, next);
    }
}

#[test]
fn a_fumen_that_is_quoted_or_has_a_parameter_after_it_reads_the_same() {
    for seed in 0..20 {
        let text = write(&random_pages(seed)).unwrap();
        let quoted: String = text.split_inclusive('?').map(|line| format!("> > {line}\r\n")).collect();
        let forms =
            [quoted, format!("https://example.org/?{text}?utm_source=x"), format!("{text}?fbclid=Ab-1&x=2")];
        forms.iter().for_each(|form| assert_eq!(read(form), Ok(random_pages(seed)), "{form}"));
    }
}
