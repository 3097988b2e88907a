//! What a seat can work out about the tiles that it cannot see, and deals that fit it.

use crate::dominoes::rules::{Hands, MOST_PLAYERS};
use crate::dominoes::{Cross, Deal, Event, Layout, Position, Seat, Setup, Tile, TileSet, View};
use crate::random::Random;

/// One face-down tile in another player's hand.
#[derive(Clone, Copy, Debug)]
struct Slot {
    seat: Seat,
    /// What it can be, for certain.
    candidates: TileSet,
    /// How likely each tile is, judging by the player's choices.
    odds: [f32; Tile::COUNT],
}

pub(super) struct Hidden<'a> {
    view: &'a View,
    unseen: TileSet,
    /// Those with the fewest candidates first, so that dealing seldom meets a dead end.
    slots: Vec<Slot>,
}

/// One way that the tiles may lie.
pub(super) struct Guess<L> {
    pub setup: Setup,
    pub position: Position<L>,
    /// The deal's odds, corrected for the bias of dealing slot by slot.
    pub weight: f64,
}

impl<'a> Hidden<'a> {
    pub fn new(view: &'a View) -> Self {
        let unseen = TileSet::of(view.rules.tiles)
            - view.hand
            - view.moves().map(|play| play.tile).collect();
        let others = (0..view.players.get()).filter(|&seat| seat != view.player);
        let mut slots: Vec<Slot> = others.flat_map(|seat| slots_of(view, seat)).collect();
        slots.sort_by_key(|slot| (slot.candidates & unseen).len());
        Self { view, unseen, slots }
    }

    /// `None` at a dead end.
    pub fn guess<L: Layout>(&self, random: &mut Random) -> Option<Guess<L>> {
        let View { player, players, rules, hand, boneyard_size, .. } = *self.view;
        let mut hands: Hands = [TileSet::EMPTY; MOST_PLAYERS];
        hands[player] = hand;
        let (mut left, mut weight) = (self.unseen, 1.0);
        for slot in &self.slots {
            let candidates = Some(slot.candidates & left).filter(|tiles| !tiles.is_empty())?;
            let tile = candidates.nth(random.below(candidates.len()));
            hands[slot.seat] |= tile.into();
            left = left - tile.into();
            weight *= f64::from(slot.odds[tile.index()]) * candidates.len() as f64;
        }
        let mut boneyard = [Tile::default(); Tile::COUNT];
        if rules.draw {
            boneyard.iter_mut().zip(left.iter()).for_each(|(place, tile)| *place = tile);
            random.shuffle(&mut boneyard[..left.len()]);
        }
        let deal = Deal::of(players, hands, &boneyard[..boneyard_size]);
        let setup = Setup { rules, deal, starter: player, lead: None };
        Some(Guess {
            setup,
            position: Position::new(hands, self.view.layout.into(), player),
            weight,
        })
    }
}

/// The tiles in a seat's hand, oldest first.
///
/// A draw or a pass shows that none of the tiles then held fits. An older tile has been through
/// every such test that a newer one has, so taking each play from the oldest tile that allows it
/// rules out no possible hand.
fn slots_of(view: &View, seat: Seat) -> Vec<Slot> {
    let dealt = view.history.iter().rev().fold(view.hand_sizes[seat], |size, &event| match event {
        Event::Play(player, ..) if player == seat => size + 1,
        Event::Draw(player, _) if player == seat => size - 1,
        _ => size,
    });
    let lead = view.moves().next().filter(|_| view.forced_lead);
    let may_be_dealt = |tile: &Tile| lead.is_none_or(|lead| tile.rank() <= lead.tile.rank());
    let slot = |candidates| Slot { seat, candidates, odds: [1.0; Tile::COUNT] };
    let mut hand = vec![slot(TileSet::ALL.iter().filter(may_be_dealt).collect()); dealt];
    let mut ends = Cross::empty(view.rules);
    for &event in &view.history {
        match event {
            Event::Play(player, play, _) => {
                let oldest = hand.iter().position(|slot| slot.candidates.contains(play.tile));
                if let Some(index) = oldest.filter(|_| player == seat) {
                    hand.remove(index);
                    hand.iter_mut().for_each(|slot| slot.was_kept(ends.fitting(), play.tile));
                }
                ends.lay(play, 0);
            }
            Event::Draw(player, _) | Event::Pass(player) if player == seat => {
                hand.iter_mut().for_each(|slot| slot.candidates = slot.candidates - ends.fitting());
                hand.extend(matches!(event, Event::Draw(..)).then(|| slot(TileSet::ALL)));
            }
            _ => {}
        }
    }
    hand
}

impl Slot {
    /// A tile that fitted and was not played is less likely, the more a player would want it gone.
    fn was_kept(&mut self, fitting: TileSet, played: Tile) {
        for tile in fitting.iter() {
            self.odds[tile.index()] *= match (tile.rank() > played.rank(), tile.is_double()) {
                (true, true) => 0.4,
                (true, false) => 0.7,
                (false, _) => 0.85,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dominoes::bots::any_move;
    use crate::dominoes::{Game, Opening, Players, Rules};

    /// Tested here because guesses are not public. Each must fit what the seat has seen, and the
    /// truth must stay among the hands that can be guessed.
    #[test]
    fn guesses_fit_every_draw_and_pass_and_never_rule_out_the_truth() {
        for seed in 0..300 {
            let opening = [Opening::Any, Opening::HighestDouble][seed as usize % 2];
            let players = Players::new(2 + seed as i64 % 3).unwrap();
            let rules = Rules { opening, ..Rules::default() };
            let (mut game, mut random) =
                (<Game>::new(players, rules, seed).unwrap(), Random::new(seed));
            while let Some(seat) = game.current_player() {
                let view = game.view(seat);
                let hidden = Hidden::new(&view);
                let guess = (0..1000).find_map(|_| hidden.guess::<Cross>(&mut random)).unwrap();
                for other in (0..players.get()).filter(|&other| other != seat) {
                    let mut truth = game.position().hand(other);
                    assert_eq!(guess.position.hand(other).len(), truth.len());
                    for slot in slots_of(&view, other) {
                        truth = truth - (truth & slot.candidates).iter().next().unwrap().into();
                    }
                    if view.history.last() == Some(&Event::Pass(other)) {
                        assert!((guess.position.hand(other) & view.layout.fitting()).is_empty());
                    }
                }
                game.step(any_move(game.options(), &mut random), drop);
            }
        }
    }
}
