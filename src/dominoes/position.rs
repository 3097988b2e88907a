//! The flow of play. Games, bots, the solver and simulations all step this one [`Position`].

use super::rules::{Hands, MOST_PLAYERS};
use super::{Deal, End, Ends, Error, Event, Move, Options, Outcome, Rules, Seat, Tile, TileSet};

/// What never changes in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub deal: Deal,
    pub starter: Seat,
    /// The tile that the starter must play, if the opening rule applies.
    pub lead: Option<Tile>,
}

impl Setup {
    #[inline]
    pub fn start(&self) -> Position {
        Position::new(self.deal.hands, Ends::EMPTY_TABLE, self.starter)
    }

    #[inline]
    fn drawable(&self) -> &[Tile] {
        if self.rules.draw { self.deal.boneyard() } else { &[] }
    }
}

/// Draws and passes are forced, so the player to move always has a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    hands: Hands,
    ends: Ends,
    /// When the game is over, the last player to act.
    turn: u8,
    drawn: u8,
    is_over: bool,
}

impl Position {
    /// `turn` must hold a tile that fits.
    #[inline]
    pub(super) fn new(hands: Hands, ends: Ends, turn: Seat) -> Self {
        Self { hands, ends, turn: turn as u8, drawn: 0, is_over: false }
    }

    #[inline]
    pub fn hand(&self, seat: Seat) -> TileSet {
        self.hands[seat % MOST_PLAYERS]
    }

    /// The tiles in all hands.
    #[inline]
    pub(super) fn held(&self) -> TileSet {
        self.hands.into_iter().fold(TileSet::EMPTY, |all, hand| all | hand)
    }

    #[inline]
    pub fn ends(&self) -> Ends {
        self.ends
    }

    pub fn boneyard<'a>(&self, setup: &'a Setup) -> &'a [Tile] {
        &setup.deal.boneyard()[self.drawn.into()..]
    }

    #[inline]
    pub fn current_player(&self) -> Option<Seat> {
        (!self.is_over).then_some(self.turn.into())
    }

    #[inline]
    pub fn options(&self, setup: &Setup) -> Options {
        let hand = self.current_player().map_or(TileSet::EMPTY, |seat| self.hand(seat));
        self.ends.options(self.forced_lead(setup).map_or(hand, TileSet::from))
    }

    #[inline]
    fn forced_lead(&self, setup: &Setup) -> Option<Tile> {
        setup.lead.filter(|_| self.ends == Ends::EMPTY_TABLE)
    }

    /// The move, if it is legal.
    #[inline]
    pub fn check(&self, setup: &Setup, tile: Tile, end: Option<End>) -> Result<Move, Error> {
        let seat = self.current_player().ok_or(Error::GameOver)?;
        if !self.hand(seat).contains(tile) {
            return Err(Error::NotInHand { tile, seat });
        }
        match self.forced_lead(setup) {
            Some(lead) if lead != tile => Err(Error::MustLead { tile: lead }),
            _ => self.ends.fit(tile, end),
        }
    }

    /// Makes a legal move and the draws and passes that follow it, and tells `notice` of each.
    #[inline(always)]
    pub(super) fn step(&mut self, setup: &Setup, play: Move, mut notice: impl FnMut(Event)) {
        let mut seat = usize::from(self.turn) % MOST_PLAYERS;
        self.hands[seat] = self.hands[seat] - play.tile.into();
        self.ends = self.ends.after(play);
        notice(Event::Play(seat, play));
        self.is_over = self.hands[seat].is_empty();
        let fitting = self.ends.fitting();
        let can_play = |hand: TileSet| !(hand & fitting).is_empty();
        while !self.is_over {
            seat = setup.deal.players.after(seat) % MOST_PLAYERS;
            while !can_play(self.hands[seat])
                && let Some(&tile) = setup.drawable().get(usize::from(self.drawn))
            {
                self.hands[seat] |= tile.into();
                self.drawn += 1;
                notice(Event::Draw(seat, Some(tile)));
            }
            if can_play(self.hands[seat]) {
                break;
            }
            self.is_over = !can_play(self.held());
            if !self.is_over {
                notice(Event::Pass(seat));
            }
        }
        self.turn = seat as u8;
    }

    #[inline]
    pub(super) fn after(mut self, setup: &Setup, play: Move) -> Self {
        self.step(setup, play, drop);
        self
    }

    #[inline]
    pub fn outcome(&self, setup: &Setup) -> Option<Outcome> {
        let last = usize::from(self.turn);
        let gone_out = self.hand(last).is_empty().then_some(last);
        self.is_over.then(|| setup.rules.outcome(setup.deal.players, self.hands, gone_out))
    }

    /// No side can score more than this from here.
    #[inline]
    pub(super) fn most_points(&self, setup: &Setup) -> u16 {
        let to_draw = setup.drawable().iter().skip(self.drawn.into());
        (self.held() | to_draw.copied().collect()).pips()
    }

    /// Equal only for positions of one setup that play alike: mirror images share a key.
    #[inline]
    pub(super) fn key(&self) -> [u64; 2] {
        let ends = self.ends.numbers().map_or(u8::MAX, |[a, b]| a.min(b) << 3 | a.max(b));
        let pack = |first: Seat, rest: u8| {
            let hand = |seat: Seat| u64::from(self.hands[seat].bits());
            hand(first) << 36 | hand(first + 1) << 8 | u64::from(rest)
        };
        [pack(0, ends), pack(2, self.drawn << 2 | self.turn)]
    }
}
