//! A whole game: whose turn it is, who has won, and what has happened.

use super::rules::{MOST_DICE, is_sad, points_or};
use super::{DiceCount, Error, Face, Score, Term};

/// Two scores on their way to the goal.
#[derive(Clone, Copy, Debug)]
pub struct Race {
    scores: [Score; 2],
    goal: Score,
    next: usize,
}

impl Race {
    pub fn new(scores: [Score; 2], goal: Score) -> Self {
        Self { scores, goal, next: 0 }
    }

    pub fn scores(self) -> [Score; 2] {
        self.scores
    }

    pub fn goal(self) -> Score {
        self.goal
    }

    pub fn winner(self) -> Option<usize> {
        self.scores.iter().position(|&score| score >= self.goal)
    }

    pub fn current_player(self) -> Option<usize> {
        self.winner().is_none().then_some(self.next)
    }

    pub fn end_turn(&mut self, total: Score) {
        self.scores[self.next] = total;
        self.next = 1 - self.next;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub player: usize,
    faces: [Face; MOST_DICE as usize],
    dice: DiceCount,
    pub points: Score,
    /// What the bonus rule added.
    pub bonus: Score,
    pub total: Score,
}

impl Turn {
    pub fn faces(&self) -> &[Face] {
        &self.faces[..self.dice.get()]
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    race: Race,
    term: Term,
    history: Vec<Turn>,
}

impl Game {
    pub fn new(goal: Score, term: Term) -> Self {
        Self { race: Race::new([0, 0], goal), term, history: Vec::new() }
    }

    pub fn race(&self) -> Race {
        self.race
    }

    pub fn term(&self) -> &Term {
        &self.term
    }

    /// The names of the rules that fired in one of this game's turns, in order.
    pub fn rules_fired(&self, turn: &Turn) -> impl Iterator<Item = &str> {
        let scoring = match turn.faces() {
            [] => Some(self.term.zero_dice.name()),
            faces => is_sad(faces.iter().map(|face| face.get())).then_some("sow_sad"),
        };
        scoring.into_iter().chain(self.term.bonus.name().filter(|_| turn.bonus > 0))
    }

    pub fn history(&self) -> &[Turn] {
        &self.history
    }

    pub fn player_to_roll(&self) -> Result<usize, Error> {
        self.race.current_player().ok_or(Error::GameOver)
    }

    /// Plays the turn in which the dice showed `shown`.
    pub fn play(&mut self, shown: &[Face]) -> Result<Turn, Error> {
        let player = self.player_to_roll()?;
        let dice = DiceCount::new(shown.len() as i64)?;
        let mut faces = [Face::LOWEST; MOST_DICE as usize];
        faces[..shown.len()].copy_from_slice(shown);
        let (score, opponent) = (self.race.scores[player], self.race.scores[1 - player]);
        let outcomes = shown.iter().map(|face| face.get());
        let points = points_or(outcomes, || self.term.zero_dice.points(score, opponent));
        let total = self.term.bonus.apply(score + points);
        let bonus = total - score - points;
        let turn = Turn { player, faces, dice, points, bonus, total };
        self.race.end_turn(total);
        self.history.push(turn);
        Ok(turn)
    }
}
