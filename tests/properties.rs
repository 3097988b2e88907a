//! Seeded properties of the engines, through the crate's public API and with no Python.

use ludoteca::bowling::batch::{Progress, Scorer, score_row};
use ludoteca::bowling::{self, Scoring, notation};
use ludoteca::dominoes::bots::Bot;
use ludoteca::dominoes::{self, Players, Rules, TileSet, record};
use ludoteca::hog::solver::Solver;
use ludoteca::hog::{Bonus, DiceCount, Strategy as Table, Term, ZeroDice};
use ludoteca::random::Random;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn scoring() -> impl Strategy<Value = Scoring> {
    prop_oneof![Just(Scoring::Traditional), Just(Scoring::CurrentFrame)]
}

/// A finished game, in which strikes and spares are common.
fn bowl(scoring: Scoring, seed: u64) -> bowling::Game {
    let (mut game, mut random) = (bowling::Game::new(scoring), Random::new(seed));
    while !game.lane().is_over() {
        game.roll((random.below(15) as i64).min(game.lane().pins_standing().into())).unwrap();
    }
    game
}

fn dominoes_after(players: i64, seed: u64, moves: usize) -> dominoes::Game {
    let named = Rules::named()[seed as usize % 4].1;
    let rules =
        Rules { draw: !seed.is_multiple_of(3), teams: named.teams && players == 4, ..named };
    let mut game = dominoes::Game::new(Players::new(players).unwrap(), rules, seed).unwrap();
    let mut random = Random::new(seed);
    while let Some(seat) = game.current_player().filter(|_| game.moves().len() < moves) {
        Bot::Random.play(&mut game, seat, &mut random);
    }
    game
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn the_batch_scorer_agrees_with_the_game_on_legal_and_illegal_rolls(
        scoring in scoring(),
        seed: u64,
        edits in prop::collection::vec((0..23_usize, -2..13_i64), 0..3),
        width in 9..24_usize,
    ) {
        let mut row: Vec<i64> = bowl(scoring, seed).balls().iter().map(|it| it.pins().into()).collect();
        row.resize(23, -(seed as i64 & 1));
        edits.into_iter().for_each(|(at, pins)| row[at] = pins);
        row.truncate(width);

        let mut scores = Vec::new();
        Scorer::of(scoring).score_rows(0..9, width, |_, ball| row[ball], &mut scores);
        prop_assert_eq!(scores, [score_row(scoring, row.clone()).ok(); 9]);

        let mut game = bowling::Game::new(scoring);
        let unpadded = row.iter().try_for_each(|&pins| game.roll(pins)).and_then(|()| game.score());
        let progress = row.iter().fold(Progress::START, |progress, &pins| Scorer::of(scoring).roll(progress, pins));
        prop_assert_eq!(progress.score(), unpadded.ok());
    }

    #[test]
    fn the_frames_add_up_and_the_line_reads_back(scoring in scoring(), seed: u64) {
        let game = bowl(scoring, seed);
        prop_assert_eq!(game.frames()[9].total, game.score().ok());
        prop_assert_eq!(notation::parse(&notation::write(&game), scoring), Ok(game));
    }

    #[test]
    fn any_text_is_a_game_or_an_error_within_it(line in r"[-X/F0-9 ,|\[\]()S⑧]{0,30}|\PC{0,8}") {
        match notation::parse(&line, Scoring::Traditional) {
            Ok(game) => prop_assert!(!game.balls().is_empty()),
            Err(error) => prop_assert!(error.position <= line.chars().count()),
        }
    }

    #[test]
    fn tiles_are_conserved(players in 2..=4_i64, seed: u64, moves in 0..56_usize) {
        let game = dominoes_after(players, seed, moves);
        let set = game.setup().rules.tiles;
        let held = game.hands().flat_map(TileSet::iter).chain(game.boneyard().iter().copied());
        let tiles: Vec<_> = held.chain(game.moves().iter().map(|play| play.tile)).collect();
        prop_assert_eq!((tiles.len(), tiles.into_iter().collect()), (set.count(), TileSet::of(set)));
        prop_assert_eq!(game.options().count() == 0, game.outcome().is_some());
    }

    #[test]
    fn a_saved_game_loads_and_an_edited_one_is_legal_or_refused(
        players in 2..=4_i64,
        seed: u64,
        moves in 0..56_usize,
        at: prop::sample::Index,
        junk in r#"[0-9\[\],"]{0,2}"#,
    ) {
        let game = dominoes_after(players, seed, moves);
        let mut text = record::save(&game, None);
        prop_assert_eq!(record::load(&text).unwrap().0, game);
        let at = at.index(text.len());
        text.replace_range(at..=at, &junk);
        if let Ok((edited, ..)) = record::load(&text) {
            prop_assert_eq!(edited.setup().deal, game.setup().deal);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_hog_strategy_beats_optimal_play_or_a_best_response(goal in 1..60_usize, seed: u64) {
        let mut random = Random::new(seed);
        let table = Table::tabulate(goal, |_| DiceCount::new(random.below(11) as i64)).unwrap();
        for &bonus in Bonus::NAMED {
            prop_assert!((0..2000).all(|total| bonus.apply(total) >= total));
            let zero_dice = ZeroDice::NAMED[seed as usize % ZeroDice::NAMED.len()];
            let (a, b) = (random.below(1000) as u64, random.below(1000) as u64);
            prop_assert!((1..=60).contains(&zero_dice.points(a, b)));
            prop_assert_eq!(zero_dice.points(a, b), zero_dice.points(a % 100, b % 100));
            let solver = Solver::new(goal, Term::named(zero_dice, bonus));
            let optimal = solver.win_rate(&solver.optimal().strategy, &table).mean();
            let response = solver.win_rate(&solver.best_response(&table).strategy, &table).mean();
            prop_assert!(0.5 - 1e-12 <= optimal && optimal <= response + 1e-12);
        }
    }
}
