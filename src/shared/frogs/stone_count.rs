//! The length of a board, as a type with a niche.

macro_rules! stone_count {
    ($($name:ident = $count:literal)+) => {
        /// A number from 1 to 32. [`Outcome`](crate::Outcome) uses the byte's other values for its
        /// discriminant, so it takes four bytes with no padding, and a probe makes one with a shift.
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub(crate) enum StoneCount {
            $($name = $count),+
        }

        impl StoneCount {
            /// The caller keeps `count` from 1 to 32.
            #[inline(always)]
            pub const fn new(count: u8) -> Self {
                match count {
                    $($count => Self::$name,)+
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

stone_count! {
    N1 = 1 N2 = 2 N3 = 3 N4 = 4 N5 = 5 N6 = 6 N7 = 7 N8 = 8
    N9 = 9 N10 = 10 N11 = 11 N12 = 12 N13 = 13 N14 = 14 N15 = 15 N16 = 16
    N17 = 17 N18 = 18 N19 = 19 N20 = 20 N21 = 21 N22 = 22 N23 = 23 N24 = 24
    N25 = 25 N26 = 26 N27 = 27 N28 = 28 N29 = 29 N30 = 30 N31 = 31 N32 = 32
}
