//! A range of steps as text, as a PDF, and frozen.

use std::io::Write;

use super::export::{Error, Format, Remarks, Request, dumps, steps};
use super::json;
use crate::import::frozen::Frozen;
use crate::trace::Phase;
use crate::viewer::{Bookmark, Document, Place, Settings, Showing, StepName};

impl Request<'_> {
    pub(super) fn write_range(&self, format: Format, out: &mut dyn Write, remarks: &mut Remarks) -> Result<(), Error> {
        let spot = self.first_spot(remarks)?;
        let cursors = Vec::from_iter(spot.through(self.span_of(&spot)?).map(|spot| spot.cursor));
        let text = match format {
            Format::Steps => steps(&spot.compiled, &cursors[usize::from(cursors[0].showing == Showing::Dag)..], true),
            _ => dumps(&spot.compiled, &cursors),
        };
        Ok(out.write_all(text.as_bytes())?)
    }

    #[cfg(feature = "pdf")]
    pub(super) fn write_pdf(&self, out: &mut dyn Write, remarks: &mut Remarks) -> Result<(), Error> {
        let pictures = match self.bookmark.steps {
            Some(_) => self.stills(&self.spots(remarks)?).into_iter().map(|still| still.picture).collect(),
            None => vec![crate::draw::display_list(&self.first(remarks)?.frame.scene)],
        };
        Ok(out.write_all(&super::pdf::pdf(pictures.iter(), self.theme)?)?)
    }

    /// Of a log, which is confidential, only the range's own DAGs are kept.
    pub(super) fn write_frozen(&self, out: &mut dyn Write, remarks: &mut Remarks) -> Result<(), Error> {
        let mut spots = self.spots(remarks)?;
        spots.retain(|spot| spot.phase() != Phase::Predicate);
        let first = spots.first().ok_or("only DAGs can be frozen, and these steps change the IR".to_owned())?;
        let frozen = Frozen::of(&first.compiled.trace.function, first.block(), first.cursor.position, spots.len() - 1);
        let is_log = crate::import::is_log(&self.bookmark.source);
        let source = if is_log { frozen.dag.clone() } else { self.bookmark.source.clone() };
        let settings =
            Settings { frozen: Some(frozen.into()), input: None, ..self.pinned(&mut Remarks::default())?.settings };
        let place = Place { step: Some(StepName::Number(0)), ..Place::default() };
        let bookmark = Bookmark { source, settings, place, view: self.bookmark.view.clone(), ..Bookmark::default() };
        let document = Document::open(&bookmark.source, &bookmark.settings);
        let scope =
            Request { bookmark: &Bookmark::default(), document: document.as_ref(), dag: None, theme: self.theme };
        json::write(&bookmark, &scope, out, remarks)
    }
}
