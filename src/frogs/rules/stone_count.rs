//! The length of a board: a byte from 1 to 32.
//!
//! On a 64-bit target it is an enum, whose unused values hold the discriminant of an
//! [`Outcome`](crate::Outcome). That then takes four bytes with no padding, and a probe makes one with a
//! shift. A small core would be slower to decode it, so there the length is a plain byte.

#[cfg(target_pointer_width = "64")]
macro_rules! stone_count {
    ($($name:ident = $count:literal)+) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub(crate) enum StoneCount {
            $($name = $count),+
        }

        impl StoneCount {
            #[inline(always)]
            pub const fn new(count: u8) -> Self {
                match count {
                    $($count => Self::$name,)+
                    // No board has such a length.
                    _ => Self::N1,
                }
            }

            #[inline(always)]
            pub const fn get(self) -> u8 {
                self as u8
            }
        }
    };
}

#[cfg(target_pointer_width = "64")]
stone_count! {
    N1 = 1 N2 = 2 N3 = 3 N4 = 4 N5 = 5 N6 = 6 N7 = 7 N8 = 8
    N9 = 9 N10 = 10 N11 = 11 N12 = 12 N13 = 13 N14 = 14 N15 = 15 N16 = 16
    N17 = 17 N18 = 18 N19 = 19 N20 = 20 N21 = 21 N22 = 22 N23 = 23 N24 = 24
    N25 = 25 N26 = 26 N27 = 27 N28 = 28 N29 = 29 N30 = 30 N31 = 31 N32 = 32
}

#[cfg(not(target_pointer_width = "64"))]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct StoneCount(u8);

#[cfg(not(target_pointer_width = "64"))]
impl StoneCount {
    #[inline(always)]
    pub const fn new(count: u8) -> Self {
        Self(count)
    }

    #[inline(always)]
    pub const fn get(self) -> u8 {
        self.0
    }
}
