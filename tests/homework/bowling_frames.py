"""A right solution that keeps a list of frames."""


class BowlingGame:
    def __init__(self):
        self.frames = [[]]

    def is_over(self):
        last = self.frames[-1]
        if len(self.frames) < 10 or len(last) < 2:
            return False
        return len(last) == 3 or last[0] + last[1] < 10

    def roll(self, pins):
        frame = self.frames[-1]
        fresh_rack = frame in ([], [10], [10, 10]) or (len(frame) == 2 and frame[0] != 10)
        standing = 10 if fresh_rack else 10 - frame[-1]
        if self.is_over() or pins < 0 or pins > standing:
            raise ValueError("impossible roll")
        frame.append(pins)
        if len(self.frames) < 10 and (len(frame) == 2 or pins == 10):
            self.frames.append([])

    def score(self):
        if not self.is_over():
            raise ValueError("the game is not over")
        total = 0
        for index, frame in enumerate(self.frames):
            balls = [pins for later in self.frames[index:] for pins in later]
            total += sum(balls[:3]) if sum(frame) >= 10 else sum(frame)
        return total


def bowling_score(line):
    game = BowlingGame()
    previous = 0
    for mark in "".join(line.split()):
        previous = 10 - previous if mark == "/" else "-123456789X".index(mark)
        game.roll(previous)
    return game.score()
