//! An action's number and an observation's layout. The manual documents both, and they are stable.

use crate::dominoes::rules::MOST_PLAYERS;
use crate::dominoes::tile::SUITS;
use crate::dominoes::{
    Cross, End, Event, Layout, Move, Options, Players, Rules, Seat, Tile, TileSet, View, Winners,
};

/// What everyone at the table has seen of each seat: the tiles that it played, then the numbers that
/// it lacked. Kept as an observation shows it, since copying is quicker than writing it out anew.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seen([[u8; Tile::COUNT + SUITS as usize]; MOST_PLAYERS]);

impl Seen {
    pub const NOTHING: Self = Self([[0; _]; _]);

    /// `fitting` is for the table as it then lay.
    #[inline(always)]
    pub fn notice(&mut self, encoding: &Encoding, event: Event, fitting: TileSet) {
        let row = &mut self.0[event.seat() % MOST_PLAYERS];
        let (played, lacked) = row.split_at_mut(encoding.rules.tiles.count());
        match event {
            Event::Play(_, play, _) => {
                played[encoding.place(play.tile)] = 1;
                return;
            }
            Event::Draw(..) => lacked.fill(0),
            Event::Pass(_) => {}
        }
        // A double fits only where its own number shows.
        for double in (fitting & TileSet::DOUBLES).iter() {
            lacked[usize::from(double.halves()[0])] = 1;
        }
    }
}

/// All that an observation is made from. It holds no hidden tile.
pub(super) struct Sight<'a, L> {
    pub player: Seat,
    pub hand: TileSet,
    pub seen: &'a Seen,
    pub layout: &'a L,
    pub hand_sizes: [usize; MOST_PLAYERS],
    pub boneyard_size: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    pub(super) players: Players,
    pub(super) rules: Rules,
    tiles: [Tile; Tile::COUNT],
    /// Each tile's place in the sorted set.
    places: [u8; 64],
}

impl Encoding {
    pub fn new(players: Players, rules: Rules) -> Self {
        let (tiles, mut places) = (rules.tiles.sorted(), [0; 64]);
        (0..rules.tiles.count()).for_each(|place| places[tiles[place].index()] = place as u8);
        Self { players, rules, tiles, places }
    }

    #[inline]
    fn ends(&self) -> &'static [End] {
        if self.rules.spinner { &End::ALL } else { &End::ALL[..2] }
    }

    #[inline]
    fn numbers(&self) -> usize {
        usize::from(self.rules.tiles.highest()) + 1
    }

    #[inline]
    fn place(&self, tile: Tile) -> usize {
        self.places[tile.index() % self.places.len()].into()
    }

    pub fn actions(&self) -> usize {
        self.rules.tiles.count() * self.ends().len()
    }

    pub fn observation_size(&self) -> usize {
        let (tiles, numbers) = (self.rules.tiles.count(), self.numbers());
        tiles + self.ends().len() * numbers + 1 + self.players.get() * (tiles + numbers + 2)
    }

    /// The move with this number: its tile's place in the set times the ends, plus its end.
    #[inline]
    pub fn action(&self, number: i64) -> Option<Move> {
        let number = usize::try_from(number).ok().filter(|&number| number < self.actions())?;
        let shift = self.ends().len().ilog2();
        Some(Move { tile: self.tiles[number >> shift], end: End::ALL[number & ((1 << shift) - 1)] })
    }

    /// `mask` must be all zeros.
    #[inline]
    pub fn write_mask(&self, options: Options, mask: &mut [u8]) {
        for &end in self.ends() {
            for tile in options.at(end).iter() {
                mask[self.place(tile) * self.ends().len() + end as usize] = 1;
            }
        }
    }

    /// `out` must be all zeros.
    pub fn write_view(&self, view: &View, out: &mut [u8]) {
        let (mut seen, mut layout) = (Seen::NOTHING, Cross::empty(view.rules));
        for &event in &view.history {
            if let Event::Play(_, play, _) = event {
                layout.lay(play, 0);
            }
            seen.notice(self, event, layout.fitting());
        }
        let hand_sizes =
            std::array::from_fn(|seat| view.hand_sizes.get(seat).copied().unwrap_or(0));
        let View { player, hand, boneyard_size, .. } = *view;
        self.write(
            &Sight { player, hand, seen: &seen, layout: &view.layout, hand_sizes, boneyard_size },
            out,
        );
    }

    #[inline]
    pub(super) fn write(&self, sight: &Sight<impl Layout>, out: &mut [u8]) {
        let (tiles, numbers) = (self.rules.tiles.count(), self.numbers());
        let (hand, out) = out.split_at_mut(tiles);
        sight.hand.iter().for_each(|tile| hand[self.place(tile)] = 1);
        let (ends, out) = out.split_at_mut(self.ends().len() * numbers);
        for &end in self.ends() {
            if let Some(number) = sight.layout.number_at(end) {
                ends[end as usize * numbers + usize::from(number)] = 1;
            }
        }
        out[0] = sight.boneyard_size as u8;
        let (mut out, mut seat) = (&mut out[1..], sight.player);
        for _ in 0..self.players.get() {
            let (seen, counts);
            (seen, out) = out.split_at_mut(tiles + numbers);
            (counts, out) = out.split_at_mut(2);
            seen.copy_from_slice(&sight.seen.0[seat][..tiles + numbers]);
            let fives = sight.layout.scores()[self.rules.side_of(seat)] / 5;
            counts
                .copy_from_slice(&[sight.hand_sizes[seat] as u8, fives.min(i8::MAX as u16) as u8]);
            seat = self.players.after(seat);
        }
    }
}

/// 1 for a win, 0 for a share in a tie, and -1 for a loss.
#[inline]
pub fn reward(winners: Winners, seat: Seat) -> i8 {
    i8::from(winners.won_outright(seat)) - i8::from(winners.share(seat) == 0)
}
