"""A right solution that keeps a running total, and one that recurses over the text."""


class BowlingGame:
    def __init__(self):
        self.total, self.frame, self.standing, self.ball = 0, 1, 10, 1
        self.bonuses = []

    def roll(self, pins):
        assert self.frame <= 10 or self.bonuses
        assert 0 <= pins <= self.standing
        self.total += pins * (len(self.bonuses) + (self.frame <= 10))
        self.bonuses = [left - 1 for left in self.bonuses if left > 1]
        self.standing -= pins
        if self.standing == 0 and self.frame <= 10:
            self.bonuses.append(3 - self.ball)
        if self.standing == 0 or self.ball == 2:
            self.frame, self.standing, self.ball = self.frame + 1, 10, 1
        else:
            self.ball = 2

    def score(self):
        assert self.frame > 10 and not self.bonuses
        return self.total


def pins(marks):
    if not marks:
        return 0
    if marks[1:2] == "/":
        return 10 + pins(marks[2:])
    return int(marks[0].replace("X", "10").replace("-", "0")) + pins(marks[1:])


def bowling_score(line, frames=10):
    marks = line.replace(" ", "")
    if frames == 0:
        return 0
    counted = 3 if marks[0] == "X" or marks[1] == "/" else 2
    rest = marks[1:] if marks[0] == "X" else marks[2:]
    return pins(marks[:counted]) + bowling_score(rest, frames - 1)
