//! A game as its score sheet shows it.

use super::{Ball, FRAMES, FrameKind, Game, Lane, notation};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub number: u8,
    /// The balls written in this frame's boxes, which in the tenth include its bonus balls.
    pub rolls: Vec<u8>,
    pub marks: String,
    pub kind: Option<FrameKind>,
    /// The balls of later frames that count here too, as far as they have been rolled.
    pub bonus: Vec<u8>,
    pub score: Option<u16>,
    pub total: Option<u16>,
}

impl Game {
    /// The frames that have begun.
    pub fn frames(&self) -> Vec<Frame> {
        let mut frames = Vec::with_capacity(FRAMES.into());
        let mut lane = Lane::new(self.lane().scoring());
        let mut total = 0;
        for (index, &ball) in self.balls().iter().enumerate() {
            let number = lane.frame();
            if frames.len() < number.into() {
                frames.push(Frame { number, ..Frame::default() });
            }
            let frame = &mut frames[usize::from(number) - 1];
            frame.rolls.push(ball.pins());
            frame.marks.push(notation::mark(lane, ball));
            let step = lane.roll(ball).expect("a game holds only legal balls");
            if let Some(kind) = step.closes {
                frame.close(kind, lane, &self.balls()[index + 1..]);
                total += frame.score.unwrap_or(0);
                frame.total = frame.score.and(Some(total));
            }
            lane = step.lane;
        }
        frames
    }
}

impl Frame {
    fn close(&mut self, kind: FrameKind, lane: Lane, later: &[Ball]) {
        let reward = lane.scoring().reward(kind, self.rolls[0]);
        let owed = usize::from(reward.bonus_balls);
        let bonus: Vec<u8> = later.iter().take(owed).map(|ball| ball.pins()).collect();
        let score = self.rolls.iter().chain(&bonus).sum::<u8>() + reward.points;
        self.kind = Some(kind);
        self.score = (bonus.len() == owed).then_some(score.into());
        if self.number < FRAMES {
            self.bonus = bonus;
        }
    }
}
