//! What one seat may know. A view holds no hidden tile, so a bot cannot cheat.

use super::{Event, Game, Move, Options, Players, Rules, Seat, Table, TileSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub player: Seat,
    pub players: Players,
    pub rules: Rules,
    pub hand: TileSet,
    pub hand_sizes: Vec<usize>,
    pub boneyard_size: usize,
    pub history: Vec<Event>,
    pub current_player: Option<Seat>,
    /// Empty unless it is this seat's turn.
    pub options: Options,
    /// Whether the opening rule chose the first tile.
    pub(super) forced_lead: bool,
}

impl Game {
    pub fn view(&self, player: Seat) -> View {
        let mut history = self.history();
        for event in &mut history {
            if let Event::Draw(seat, tile) = event {
                tile.take_if(|_| *seat != player);
            }
        }
        let current_player = self.current_player();
        View {
            player,
            players: self.players(),
            rules: self.setup().rules,
            hand: self.position().hand(player),
            hand_sizes: self.hands().map(TileSet::len).collect(),
            boneyard_size: self.boneyard().len(),
            history,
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
            Event::Play(_, play) => Some(play),
            _ => None,
        })
    }

    pub fn table(&self) -> Table {
        self.moves().collect()
    }
}
