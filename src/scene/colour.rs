//! The palette. Every colour is explicit, so a scene looks the same on a light or a dark terminal.

/// A colour by its red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    pub(crate) const WHITE: Colour = Colour(255, 255, 255);
    pub(crate) const INK: Colour = Colour(18, 18, 18);
    pub(crate) const GREY: Colour = Colour(128, 128, 128);
    pub(crate) const SILVER: Colour = Colour(208, 208, 208);
    pub(crate) const RED: Colour = Colour(200, 40, 40);
    pub(crate) const ORANGE: Colour = Colour(250, 140, 20);
    pub(crate) const YELLOW: Colour = Colour(250, 215, 70);
    pub(crate) const GREEN: Colour = Colour(50, 160, 90);
    pub(crate) const SKY: Colour = Colour(110, 190, 240);
    pub(crate) const BLUE: Colour = Colour(20, 85, 190);
    pub(crate) const VIOLET: Colour = Colour(140, 80, 190);
    /// Both squares are mid-toned, so that white and black pieces stand out on either.
    pub(crate) const LIGHT_SQUARE: Colour = Colour(190, 152, 108);
    pub(crate) const DARK_SQUARE: Colour = Colour(140, 98, 62);
    pub(crate) const SHEET: Colour = Colour(245, 238, 218);

    pub(crate) const NIGHT: Colour = Colour(18, 22, 38);
    pub(crate) const WALL: Colour = Colour(88, 96, 116);

    pub(crate) const RAINBOW: [Colour; 7] = [
        Colour::RED,
        Colour::ORANGE,
        Colour::YELLOW,
        Colour::GREEN,
        Colour::SKY,
        Colour::BLUE,
        Colour::VIOLET,
    ];

    /// This colour with a `share`, from 0 to 1, of `other`.
    pub(crate) fn mixed(self, other: Colour, share: f32) -> Colour {
        let mix =
            |own: u8, other: u8| (f32::from(own) * (1.0 - share) + f32::from(other) * share) as u8;
        Colour(
            mix(self.0, other.0),
            mix(self.1, other.1),
            mix(self.2, other.2),
        )
    }

    /// Black or white, whichever reads better on this colour.
    pub(crate) fn ink(self) -> Colour {
        // These are the weights of luma, in thousandths, so white has 255 000.
        let brightness =
            299 * u32::from(self.0) + 587 * u32::from(self.1) + 114 * u32::from(self.2);
        if brightness > 135_000 {
            Colour::INK
        } else {
            Colour::WHITE
        }
    }
}
