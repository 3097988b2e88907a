//! The flow of play. Games, bots, the solver and simulations all step this one [`Position`].

use super::rules::{Hands, MOST_PLAYERS};
use super::{
    Deal, End, Error, Event, Finish, Layout, Move, Options, Outcome, Rules, Seat, Tile, TileSet,
};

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
    pub fn start<L: Layout>(&self) -> Position<L> {
        Position::new(self.deal.hands, L::empty(self.rules), self.starter)
    }

    #[inline]
    fn drawable(&self) -> &[Tile] {
        if self.rules.draw { self.deal.boneyard() } else { &[] }
    }
}

/// Draws and passes are forced, so the player to move always has a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<L> {
    hands: Hands,
    layout: L,
    /// When the game is over, the last player to act.
    turn: u8,
    drawn: u8,
    is_over: bool,
    /// How that player went out, if they did.
    finish: Option<Finish>,
}

impl<L: Layout> Position<L> {
    /// `turn` must hold a tile that fits.
    #[inline]
    pub(super) fn new(hands: Hands, layout: L, turn: Seat) -> Self {
        Self { hands, layout, turn: turn as u8, drawn: 0, is_over: false, finish: None }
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
    pub fn layout(&self) -> &L {
        &self.layout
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
        self.layout.options(self.forced_lead(setup).map_or(hand, TileSet::from))
    }

    #[inline]
    fn forced_lead(&self, setup: &Setup) -> Option<Tile> {
        setup.lead.filter(|_| self.layout.is_empty())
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
            _ => self.layout.fit(tile, end),
        }
    }

    /// Makes a legal move and the draws and passes that follow it, and tells `notice` of each.
    #[inline(always)]
    pub(super) fn step(&mut self, setup: &Setup, play: Move, mut notice: impl FnMut(Event)) {
        let mut seat = usize::from(self.turn) % MOST_PLAYERS;
        self.hands[seat] = self.hands[seat] - play.tile.into();
        self.is_over = self.hands[seat].is_empty();
        if self.is_over {
            self.finish = Some(Finish::of(play.tile, self.layout.line()));
        }
        notice(Event::Play(seat, play, self.layout.lay(play, setup.rules.side_of(seat))));
        let fitting = self.layout.fitting();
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

    #[inline(always)]
    pub fn outcome(&self, setup: &Setup) -> Option<Outcome> {
        let gone_out = self.finish.map(|finish| (self.turn.into(), finish));
        let (rules, players) = (setup.rules, setup.deal.players);
        self.is_over.then(|| Outcome::new(rules, players, self.hands, gone_out, self.scored(rules)))
    }

    /// By seat, what its side has scored during play.
    #[inline]
    pub(super) fn scored(&self, rules: Rules) -> [u16; MOST_PLAYERS] {
        std::array::from_fn(|seat| self.layout.scores()[rules.side_of(seat)])
    }

    /// No side can score more than this from here.
    #[inline]
    pub(super) fn most_points(&self, setup: &Setup) -> u16 {
        let to_draw = setup.drawable().iter().skip(self.drawn.into());
        setup.rules.most_points(self.held() | to_draw.copied().collect())
    }

    /// Equal only for positions of one setup from which play goes on alike.
    ///
    /// One word has the tiles that are held, and two more the two bits of each holder's seat. The
    /// next tile to draw shows as one with a seat and no holder. The spare bits take the rest.
    #[inline]
    pub(super) fn key(&self, setup: &Setup) -> [u64; 3] {
        const SPARE: usize = 64 - Tile::COUNT;
        let [_, one, two, three] = self.hands;
        let next = setup.drawable().get(usize::from(self.drawn));
        let next = next.map_or(TileSet::EMPTY, |&tile| tile.into());
        let rest = u64::from(self.layout.key()) << 2 | u64::from(self.turn);
        let sets = [self.held(), one | three | next, two | three];
        std::array::from_fn(|word| sets[word].bits() | rest >> (word * SPARE) << Tile::COUNT)
    }
}
