//! Where people stop, as a PNG: a bar for each step, in the form's order.

use std::cmp::Reverse;

use super::{
    Step, Stopped,
    picture::{Colour, Picture, is_in_font, width},
};
use crate::{form::Form, wording::report as words};

/// More would be unreadable on a phone, and the picture's memory grows with its height.
const MOST_ROWS: usize = 45;

const WIDTH: f32 = 880.0;
const MARGIN: f32 = 24.0;
const TOP: f32 = 104.0;
const ROW: f32 = 28.0;
const BAR: f32 = 20.0;
const GAP: f32 = 10.0;
const WIDEST_LABEL: f32 = 360.0;
const ROOM_FOR_COUNT: f32 = 72.0;
const TITLE_SIZE: f32 = 22.0;
const SIZE: f32 = 16.0;

const INK: Colour = [0x1f, 0x23, 0x28];
const FAINT: Colour = [0x6e, 0x77, 0x81];
const TRACK: Colour = [0xf0, 0xf2, 0xf5];
const OPEN: Colour = [0x3b, 0x74, 0xc4];
const CANCELLED: Colour = [0xe8, 0x91, 0x3a];

/// It blocks while it draws, so it is not for the runtime's own threads.
pub fn chart(form: &Form, steps: &[(Step, Stopped)]) -> Result<Vec<u8>, png::EncodingError> {
    let rows = worst(steps);
    let height = TOP + ROW * rows.len() as f32 + MARGIN;
    let mut canvas = Picture::white(WIDTH, height);
    let title = words::chart_title(drawable(&[&form.title, form.id.as_str()]));
    let title = shortened(&title, TITLE_SIZE, WIDTH - 2.0 * MARGIN);
    canvas.words(MARGIN, 44.0, TITLE_SIZE, INK, &title);
    legend(&mut canvas, &words::chart_scope(rows.len(), steps.len()));

    let labels: Vec<String> = rows.iter().map(|(step, _)| label(step)).collect();
    let widest = labels.iter().map(|it| width(it, SIZE)).fold(0.0, f32::max);
    let left = MARGIN + widest + GAP;
    let room = WIDTH - left - ROOM_FOR_COUNT;
    let most = rows.iter().map(|(_, stopped)| stopped.total()).max();
    let length = |people: u64| match people {
        0 => 0.0,
        _ => (room * people as f32 / most.unwrap_or(1) as f32).max(2.0),
    };
    for (index, (label, (_, stopped))) in labels.into_iter().zip(rows).enumerate() {
        let top = TOP + ROW * index as f32;
        let baseline = top + BAR - 4.5;
        let ink = if stopped.total() > 0 { INK } else { FAINT };
        let (open, cancelled) = (length(stopped.open), length(stopped.cancelled));
        canvas.words(MARGIN, baseline, SIZE, ink, &label);
        canvas.block(left, top, room, BAR, TRACK);
        canvas.block(left, top, open, BAR, OPEN);
        canvas.block(left + open, top, cancelled, BAR, CANCELLED);
        let count = stopped.total().to_string();
        canvas.words(left + open + cancelled + 6.0, baseline, SIZE, ink, &count);
    }
    canvas.png()
}

/// As many as fit, still in order.
fn worst(steps: &[(Step, Stopped)]) -> Vec<&(Step, Stopped)> {
    let mut rows: Vec<_> = steps.iter().enumerate().collect();
    if rows.len() > MOST_ROWS {
        rows.retain(|(_, (_, stopped))| stopped.total() > 0);
        rows.sort_by_key(|(_, (_, stopped))| Reverse(stopped.total()));
        rows.truncate(MOST_ROWS);
        rows.sort_by_key(|(index, _)| *index);
    }
    rows.into_iter().map(|(_, row)| row).collect()
}

fn label(step: &Step) -> String {
    let label = match step {
        Step::NotStarted => words::not_started().to_owned(),
        Step::Summary => words::summary().to_owned(),
        Step::Field {
            number,
            name,
            label,
        } => words::question(*number, drawable(&[label, name])),
    };
    shortened(&label, SIZE, WIDEST_LABEL)
}

/// The first that the built-in font can write.
fn drawable<'t>(choices: &[&'t str]) -> Option<&'t str> {
    let has_no_missing_letter = |text: &&str| {
        let mut letters = text.chars().filter(|c| c.is_alphanumeric()).peekable();
        letters.peek().is_some() && letters.all(is_in_font)
    };
    choices.iter().copied().find(has_no_missing_letter)
}

/// On one line, without the symbols that the font lacks.
fn shortened(text: &str, size: f32, room: f32) -> String {
    let text = text.replace(|c| !is_in_font(c), " ");
    let mut text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if width(&text, size) > room {
        while width(&format!("{text}…"), size) > room && text.pop().is_some() {}
        text = format!("{}…", text.trim_end());
    }
    text
}

fn legend(canvas: &mut Picture, scope: &str) {
    let (mut left, baseline) = (MARGIN, 78.0);
    for (colour, name) in [(OPEN, words::still_open()), (CANCELLED, words::cancelled())] {
        canvas.block(left, baseline - 13.0, 14.0, 14.0, colour);
        canvas.words(left + 20.0, baseline, SIZE, INK, name);
        left += 20.0 + width(name, SIZE) + MARGIN;
    }
    canvas.words(left, baseline, SIZE, FAINT, scope);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field(number: usize, name: &str, label: &str) -> Step {
        Step::Field {
            number: Some(number),
            name: name.to_owned(),
            label: label.to_owned(),
        }
    }

    #[test]
    fn a_label_that_the_font_cannot_write_gives_way_to_the_name_or_the_number() {
        assert_eq!(label(&field(1, "name", "Имя 🙂")), "1. Имя");
        assert_eq!(label(&field(2, "address", "住所")), "2. address");
        assert_eq!(label(&field(3, "住所", "住所")), "Question 3");
    }

    #[test]
    fn a_long_label_is_cut_to_fit() {
        let cut = label(&field(1, "a", &"Wide words ".repeat(18)));
        assert!(
            cut.ends_with('…') && width(&cut, SIZE) <= WIDEST_LABEL,
            "{cut}"
        );
    }

    #[test]
    fn a_long_form_shows_its_worst_steps_in_order() {
        let step = |number| {
            let open = number as u64 % 100;
            (field(number, "a", "A"), Stopped { open, cancelled: 0 })
        };
        let steps: Vec<_> = (1..=100).map(step).collect();
        assert_eq!(worst(&steps), steps[54..99].iter().collect::<Vec<_>>());
    }
}
