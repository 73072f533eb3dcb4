//! Follows a page's instructions to find where each glyph is drawn (ISO 32000, section 9.4).

use hayro_font::hayro_syntax::content::{Instruction, UntypedIter};
use hayro_font::hayro_syntax::object::dict::keys::{
    BBOX, CONTENTS, FONT, MATRIX, RESOURCES, SUBTYPE,
};
use hayro_font::hayro_syntax::object::{self, Array, Dict, Name, Object, Stream};
use hayro_font::hayro_syntax::page::{Page, Resources};
use hayro_font::kurbo::{Affine, Point, Rect, Vec2};

use super::font::{Font, Fonts};
use crate::document::{MAX_UNPACKED_MB, PICTURE, UNREADABLE, damaged, too_much, too_much_inside};
use crate::ground::Refusal;

/// A full page has about 5,000 glyphs.
const MAX_PAGE_GLYPHS: usize = 100_000;
const MAX_FORM_DEPTH: usize = 16;
const MAX_SAVED_STATES: usize = 10_000;
/// What a glyph and the call of a form cost, in bytes of instructions.
const GLYPH_COST: usize = 8;
const FORM_COST: usize = 256;
/// The heights, in points, of a picture that may be a formula in a line, and the size of that line.
const FORMULA_HEIGHTS: std::ops::Range<f64> = 4.0..40.0;
const USUAL_SIZE: f64 = 11.0;
/// Smaller text, in points, is a mark for some program and is not meant to be read.
const MIN_SIZE: f64 = 2.0;
/// An instruction of our own, put last to show that the library read all the others.
const END_MARK: &[u8] = b"end";

/// One character as it is placed on a page.
pub struct Glyph {
    pub text: String,
    /// The left end of the glyph's baseline on the page, in points.
    pub origin: Point,
    /// The direction of writing, in radians.
    pub angle: f64,
    pub width: f64,
    pub size: f64,
}

/// All that a page puts on paper.
#[derive(Default)]
pub struct Drawn {
    /// In the order of drawing.
    pub glyphs: Vec<Glyph>,
    pub has_picture: bool,
}

/// What the instruction `q` saves and `Q` restores.
#[derive(Clone, Default)]
struct State<'a> {
    to_page: Affine,
    /// What is drawn outside this is not seen.
    visible: Rect,
    font: Font<'a>,
    size: f64,
    character_spacing: f64,
    word_spacing: f64,
    stretch: f64,
    leading: f64,
    rise: f64,
    /// Such text is mostly a machine's guess at a scan, whose digits cannot be trusted.
    is_invisible: bool,
}

/// Follows a page's operators, and notes where each glyph lands.
pub struct Interpreter<'a> {
    fonts: Fonts<'a>,
    /// How much more work the document may take. A small file can draw one form many times.
    room: usize,
    depth: usize,
    state: State<'a>,
    line_start: Affine,
    pen: Affine,
    drawn: Drawn,
}

impl<'a> Interpreter<'a> {
    pub fn new() -> Interpreter<'a> {
        Interpreter {
            fonts: Fonts::new(),
            room: MAX_UNPACKED_MB << 20,
            depth: 0,
            state: State::default(),
            line_start: Affine::IDENTITY,
            pen: Affine::IDENTITY,
            drawn: Drawn::default(),
        }
    }

    pub fn page(&mut self, page: &Page<'a>) -> Result<Drawn, Refusal> {
        self.state = State {
            visible: rectangle(page.intersected_crop_box()),
            stretch: 1.0,
            ..State::default()
        };
        let parts = page.raw().get::<Array>(CONTENTS);
        if parts.is_some_and(|parts| parts.iter::<Stream>().count() < parts.raw_iter().count()) {
            return Err(damaged());
        }
        match page.page_stream() {
            Some(instructions) => self.follow(instructions, page.resources())?,
            None if page.raw().get_ref(CONTENTS).is_some() => return Err(damaged()),
            None => {}
        }
        Ok(std::mem::take(&mut self.drawn))
    }

    fn spend(&mut self, cost: usize) -> Result<(), Refusal> {
        self.room = self.room.checked_sub(cost).ok_or_else(too_much_inside)?;
        if self.drawn.glyphs.len() > MAX_PAGE_GLYPHS {
            Err(too_much(text!(
                "{MAX_PAGE_GLYPHS} characters on a page",
                "{MAX_PAGE_GLYPHS} символов на странице"
            )))
        } else {
            Ok(())
        }
    }

    fn follow(&mut self, instructions: &[u8], resources: &Resources<'a>) -> Result<(), Refusal> {
        self.spend(instructions.len() + FORM_COST)?;
        let marked = [instructions, b"\n", END_MARK].concat();
        let mut instructions = UntypedIter::new(&marked);
        let mut saved = Vec::new();
        while let Some(instruction) = instructions.next() {
            match &**instruction.operator {
                END_MARK => return Ok(()),
                b"q" if saved.len() == MAX_SAVED_STATES => return Err(damaged()),
                b"q" => saved.push(self.state.clone()),
                b"Q" => self.state = saved.pop().unwrap_or_else(|| self.state.clone()),
                _ => self.obey(&instruction, resources)?,
            }
        }
        // The rest of the instructions is lost, which is marked at the foot of the page.
        let origin = self.state.visible.origin();
        let text = UNREADABLE.to_string();
        self.drawn.glyphs.push(Glyph {
            text,
            origin,
            angle: 0.0,
            width: USUAL_SIZE,
            size: USUAL_SIZE,
        });
        Ok(())
    }

    fn obey(
        &mut self,
        instruction: &Instruction,
        resources: &Resources<'a>,
    ) -> Result<(), Refusal> {
        let mut numbers = Vec::new();
        let mut subject = None;
        for operand in instruction.operands() {
            match operand {
                Object::Number(number) => numbers.push(number.as_f64()),
                other => subject = Some(other),
            }
        }
        match (&**instruction.operator, numbers.as_slice(), subject) {
            (b"cm", &[a, b, c, d, e, f], _) => {
                self.state.to_page *= Affine::new([a, b, c, d, e, f]);
            }
            (b"Tc", &[spacing], _) => self.state.character_spacing = spacing,
            (b"Tw", &[spacing], _) => self.state.word_spacing = spacing,
            (b"Tz", &[percent], _) => self.state.stretch = percent / 100.0,
            (b"TL", &[leading], _) => self.state.leading = leading,
            (b"Ts", &[rise], _) => self.state.rise = rise,
            (b"Tr", &[mode], _) => self.state.is_invisible = mode == 3.0,
            (b"Tf", &[size], Some(Object::Name(name))) => {
                self.set_font(resources.get_font(name), size);
            }
            (b"gs", _, Some(Object::Name(name))) => {
                if let Some(font) = resources
                    .get_ext_g_state(name)
                    .and_then(|it| it.get::<Array>(FONT))
                {
                    let mut items = font.flex_iter();
                    self.set_font(items.next(), items.next().unwrap_or(USUAL_SIZE));
                }
            }
            (b"BT", ..) => self.start_line(Affine::IDENTITY),
            (b"Tm", &[a, b, c, d, e, f], _) => self.start_line(Affine::new([a, b, c, d, e, f])),
            (b"Td", &[x, y], _) => self.start_line(self.line_start * Affine::translate((x, y))),
            (b"TD", &[x, y], _) => {
                self.state.leading = -y;
                self.start_line(self.line_start * Affine::translate((x, y)));
            }
            (b"T*", ..) => self.next_line(),
            (b"Tj" | b"TJ", _, Some(text)) => self.show(text)?,
            (b"'" | b"\"", spacings, Some(text)) => {
                if let &[word_spacing, character_spacing] = spacings {
                    self.state.word_spacing = word_spacing;
                    self.state.character_spacing = character_spacing;
                }
                self.next_line();
                self.show(text)?;
            }
            (b"BI", ..) => self.picture()?,
            (b"Do", _, Some(Object::Name(name))) => match resources.get_x_object(name) {
                Some(form)
                    if form
                        .dict()
                        .get::<Name>(SUBTYPE)
                        .is_some_and(|it| it.as_str() == "Form") =>
                {
                    self.form(&form, resources)?;
                }
                _ => self.picture()?,
            },
            _ => {}
        }
        Ok(())
    }

    fn set_font(&mut self, font: Option<Dict<'a>>, size: f64) {
        self.state.font = font.map(|font| self.fonts.load(&font)).unwrap_or_default();
        self.state.size = size;
    }

    fn start_line(&mut self, start: Affine) {
        self.line_start = start;
        self.pen = start;
    }

    fn next_line(&mut self) {
        self.start_line(self.line_start * Affine::translate((0.0, -self.state.leading)));
    }

    fn advance(&mut self, distance: f64) {
        self.pen *= Affine::translate((distance * self.state.stretch, 0.0));
    }

    /// Takes a string, or an array of strings and of steps back in thousandths of an em.
    fn show(&mut self, text: &Object) -> Result<(), Refusal> {
        match text {
            Object::String(string) => self.show_string(string.as_bytes())?,
            Object::Number(step) => self.advance(-step.as_f64() / 1000.0 * self.state.size),
            Object::Array(items) => {
                for item in items.iter::<Object>() {
                    self.show(&item)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn show_string(&mut self, string: &[u8]) -> Result<(), Refusal> {
        let State {
            size,
            stretch,
            rise,
            ..
        } = self.state;
        let em = Affine::new([size * stretch, 0.0, 0.0, size, 0.0, rise]);
        let mut offset = 0;
        while offset < string.len() {
            self.spend(GLYPH_COST)?;
            let character = self.state.font.character_at(string, offset);
            let is_space = character.length == 1 && string[offset] == b' ';
            let word_spacing = if is_space {
                self.state.word_spacing
            } else {
                0.0
            };
            if !self.state.is_invisible {
                self.place(
                    character.text,
                    self.state.to_page * self.pen * em,
                    character.width,
                );
            }
            self.advance(character.width * size + self.state.character_spacing + word_spacing);
            offset += character.length;
        }
        Ok(())
    }

    /// `to_page` takes the glyph's em square to the page, and `width` is in ems.
    fn place(&mut self, text: String, to_page: Affine, width: f64) {
        let [x, y, ..] = to_page.as_coeffs();
        let along = Vec2::new(x, y);
        let size = to_page.determinant().abs() / along.length();
        let middle = to_page * Point::new(width / 2.0, 0.0);
        let is_speck = size.max(width * along.length()) < MIN_SIZE;
        if size.is_normal() && !is_speck && self.state.visible.inflate(size, size).contains(middle)
        {
            let origin = to_page * Point::ZERO;
            self.drawn.glyphs.push(Glyph {
                text,
                origin,
                angle: along.angle(),
                width: width * along.length(),
                size,
            });
        }
    }

    /// A picture fills the unit square. A low one takes a place in the text, as a formula would.
    fn picture(&mut self) -> Result<(), Refusal> {
        self.spend(GLYPH_COST)?;
        self.drawn.has_picture = true;
        let frame = self
            .state
            .to_page
            .transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0));
        if FORMULA_HEIGHTS.contains(&frame.height()) && frame.width() >= FORMULA_HEIGHTS.start {
            let baseline = frame.center().y - USUAL_SIZE / 3.0;
            let to_page = Affine::translate((frame.x0, baseline)) * Affine::scale(USUAL_SIZE);
            self.place(PICTURE.to_string(), to_page, frame.width() / USUAL_SIZE);
        }
        Ok(())
    }

    /// A form is a drawing with instructions of its own, such as one of two pages on a sheet.
    fn form(&mut self, form: &Stream<'a>, resources: &Resources<'a>) -> Result<(), Refusal> {
        if self.depth == MAX_FORM_DEPTH {
            return Err(damaged());
        }
        self.spend(form.raw_data().len())?;
        let instructions = form.decoded().map_err(|_| damaged())?;
        let own_resources = form.dict().get(RESOURCES).map(Resources::new);
        let outer = self.state.clone();
        self.state.to_page *= form.dict().get(MATRIX).map(Affine::new).unwrap_or_default();
        if let Some(frame) = form.dict().get(BBOX).map(rectangle) {
            self.state.visible = outer
                .visible
                .intersect(self.state.to_page.transform_rect_bbox(frame));
        }
        self.depth += 1;
        self.follow(&instructions, own_resources.as_ref().unwrap_or(resources))?;
        self.depth -= 1;
        self.state = outer;
        Ok(())
    }
}

fn rectangle(frame: object::Rect) -> Rect {
    Rect::new(frame.x0, frame.y0, frame.x1, frame.y1).abs()
}
