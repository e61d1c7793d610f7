//! A range of steps as pictures on one canvas, and as a page that steps through them without script.

use std::fmt::Write;

use super::export::{Error, Remarks, Request};
use crate::draw::{self, DisplayList, Escaped, Theme};
use crate::trace::Position;
use crate::viewer::{Frame, Spot};

pub const MOST_FRAMES: usize = 1000;

pub struct Still {
    /// Where it is: the function, the block, the phase and the step.
    pub place: String,
    pub title: String,
    pub sentence: String,
    pub picture: DisplayList,
}

impl Request<'_> {
    /// The spots of the bookmark's range of steps, in the first block left open.
    pub fn spots(&self, remarks: &mut Remarks) -> Result<Vec<Spot>, Error> {
        let spot = self.first_spot(remarks)?;
        let span = self.span_of(&spot)?;
        if span.last - span.first >= MOST_FRAMES {
            let count = span.last - span.first + 1;
            return Err(format!("{count} pictures are more than the limit of {MOST_FRAMES}; choose fewer steps").into());
        }
        Ok(spot.through(span).collect())
    }

    /// Without a range, every step that is left open or, if those are too many, the result of each phase.
    pub(super) fn spots_of_page(&self, remarks: &mut Remarks) -> Result<Vec<Spot>, Error> {
        if self.bookmark.steps.is_some() {
            return self.spots(remarks);
        }
        let (mut steps, mut results) = (Vec::new(), Vec::new());
        self.each_function(remarks, |compiled, cursors| {
            for &cursor in cursors {
                let result = Spot { compiled: compiled.clone(), cursor };
                let is_first = results.last().is_none_or(|last: &Spot| !std::ptr::eq(last.block(), result.block()));
                let numbers = (usize::from(!is_first)..=cursor.position.step).take(MOST_FRAMES + 1);
                let at = |step| Spot { cursor: result.at(Position { step, ..cursor.position }), ..result.clone() };
                if steps.len() <= MOST_FRAMES {
                    steps.extend(numbers.map(at));
                }
                results.push(result);
            }
            Ok(results.len() <= MOST_FRAMES)
        })?;
        let fitting = [steps, results].into_iter().find(|spots| spots.len() <= MOST_FRAMES);
        Ok(fitting
            .ok_or(format!("there are more DAGs than the limit of {MOST_FRAMES} pictures; choose one `--function`"))?)
    }

    /// All get the size of the largest, so that slides can lay them over each other.
    pub fn stills(&self, spots: &[Spot]) -> Vec<Still> {
        let still = |spot: &Spot| {
            let (block, phase) = (spot.block(), spot.phase());
            Still {
                place: format!(
                    "@{} · {} · {} · {}",
                    spot.compiled.trace.function,
                    block.title(),
                    block.phase_title(phase),
                    spot.title()
                ),
                title: spot.step().map_or(block.phase_title(phase), |step| step.rule.llvm).to_owned(),
                sentence: spot.step().map(|step| block.sentence(step)).unwrap_or_default(),
                picture: draw::display_list(&Frame::at(spot, &self.bookmark.view).scene),
            }
        };
        let mut stills = Vec::from_iter(spots.iter().map(still));
        let largest =
            |side: fn(&DisplayList) -> i32| stills.iter().map(|still| side(&still.picture)).max().unwrap_or(0);
        let size = (largest(|picture| picture.width), largest(|picture| picture.height));
        stills.iter_mut().for_each(|still| (still.picture.width, still.picture.height) = size);
        stills
    }
}

/// Radio buttons choose the picture, so the arrow keys step too.
pub fn page(stills: &[Still], theme: Theme) -> String {
    let scheme = match theme {
        Theme::Auto => "light dark",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    let (own, graph) = (include_str!("../../static/css/frames.css"), draw::resolved_stylesheet(theme));
    let mut page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta name=\"color-scheme\" content=\"{scheme}\">\n<title>dagscope</title>\n<style>\n{own}{graph}</style>\n<main>\n"
    );
    for (index, Still { place, title, sentence, picture }) in stills.iter().enumerate() {
        let (place, first) = (Escaped(place), if index == 0 { " checked autofocus" } else { "" });
        let button = |text: &str, to: Option<usize>| match to.filter(|&to| to < stills.len()) {
            Some(to) => format!("<label for=\"s{to}\">{text}</label>"),
            None => format!("<span>{text}</span>"),
        };
        let (previous, next) = (button("‹ Previous", index.checked_sub(1)), button("Next ›", Some(index + 1)));
        let prose = sentence.split('`').zip(["", "code"].into_iter().cycle()).map(|(text, tag)| match tag {
            "" => Escaped(text).to_string(),
            _ => format!("<code>{}</code>", Escaped(text)),
        });
        _ = writeln!(
            page,
            "<input type=\"radio\" name=\"step\" id=\"s{index}\" aria-label=\"{place}\"{first}>\n\
             <section><header><nav>{previous}{next}<small>{} / {}</small></nav><small>{place}</small>\n\
             <h1>{}</h1><p>{}</p></header>\n{}</section>",
            index + 1,
            stills.len(),
            Escaped(title),
            String::from_iter(prose),
            draw::bare_svg(picture),
        );
    }
    page + "</main>\n</html>\n"
}
