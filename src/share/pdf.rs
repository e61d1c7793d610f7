//! Pictures as a PDF, one to a page. The font is built in, so the file is the same on every machine.

use std::collections::HashMap;

use pdf_writer::{Content, Name, Pdf, Rect, Ref};
use svg2pdf::usvg;

use crate::draw::{self, DisplayList, Theme};

const PICTURE: Name = Name(b"Picture");

pub fn pdf<'a>(pictures: impl Iterator<Item = &'a DisplayList>, theme: Theme) -> Result<Vec<u8>, String> {
    let mut options = usvg::Options::default();
    for font in [dejavu::sans_mono::regular(), dejavu::sans_mono::bold(), dejavu::sans_mono::oblique()] {
        options.fontdb_mut().load_font_data(font.to_vec());
    }
    // Paper cannot ask the reader's system.
    let theme = if theme == Theme::Auto { Theme::Light } else { theme };
    let (mut file, mut ids, mut pages) = (Pdf::new(), Ref::new(1), Vec::new());
    let (catalog, tree) = (ids.bump(), ids.bump());
    for picture in pictures {
        let svg = usvg::Tree::from_str(&draw::svg(picture, theme), &options).map_err(|error| error.to_string())?;
        let (chunk, drawing) = svg2pdf::to_chunk(&svg, Default::default()).map_err(|error| error.to_string())?;
        let mut renumbered = HashMap::new();
        file.extend(&chunk.renumber(|old| *renumbered.entry(old).or_insert_with(|| ids.bump())));

        let (page, contents, width, height) = (ids.bump(), ids.bump(), svg.size().width(), svg.size().height());
        let mut content = Content::new();
        content.transform([width, 0.0, 0.0, height, 0.0, 0.0]).x_object(PICTURE);
        file.stream(contents, &content.finish());
        let mut writer = file.page(page);
        writer.media_box(Rect::new(0.0, 0.0, width, height)).parent(tree).contents(contents);
        writer.resources().x_objects().pair(PICTURE, renumbered[&drawing]);
        pages.push(page);
    }
    file.catalog(catalog).pages(tree);
    file.pages(tree).count(pages.len() as i32).kids(pages);
    Ok(file.finish())
}
