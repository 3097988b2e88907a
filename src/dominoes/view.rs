//! What one seat may know. A view holds no hidden tile, so a bot cannot cheat.

use super::rules::MOST_PLAYERS;
use super::{
    Cross, Event, Game, Layout, Move, Options, Players, Rules, Seat, Table, Tile, TileSet,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub player: Seat,
    pub players: Players,
    pub rules: Rules,
    pub hand: TileSet,
    pub hand_sizes: Vec<usize>,
    pub boneyard_size: usize,
    pub history: Vec<Event>,
    pub layout: Cross,
    pub scores: [u16; MOST_PLAYERS],
    pub current_player: Option<Seat>,
    /// Empty unless it is this seat's turn.
    pub options: Options,
    /// Whether the opening rule chose the first tile.
    pub(super) forced_lead: bool,
}

impl<L: Layout> Game<L> {
    pub fn view(&self, player: Seat) -> View {
        let mut history = Vec::with_capacity(Tile::COUNT);
        let layout = self.replay(|event| {
            history.push(match event {
                Event::Draw(seat, _) if seat != player => Event::Draw(seat, None),
                seen => seen,
            })
        });
        let current_player = self.current_player();
        View {
            player,
            players: self.players(),
            rules: self.setup().rules,
            hand: self.position().hand(player),
            hand_sizes: self.hands().map(TileSet::len).collect(),
            boneyard_size: self.boneyard().len(),
            history,
            layout,
            scores: self.scores(),
            current_player,
            options: if current_player == Some(player) {
                self.options()
            } else {
                Options::default()
            },
            forced_lead: self.setup().lead.is_some(),
        }
    }
}

impl View {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.history.iter().filter_map(|&event| match event {
            Event::Play(_, play, _) => Some(play),
            _ => None,
        })
    }

    pub fn table(&self) -> Table {
        self.moves().collect()
    }
}
