use super::axis::Axis;

#[test]
fn an_axis_has_round_ticks_that_take_in_every_value() {
    let ticks = |low, high, unit| Axis::around(low, high, unit).ticks_from_top().collect::<Vec<_>>();
    assert_eq!(ticks(1234, 8765, 1), [10_000, 5000, 0]);
    assert_eq!(ticks(70_415, 83_000, 1000), [85_000, 80_000, 75_000, 70_000]);
    assert_eq!(ticks(7, 7, 1), [8, 7]);
    for (low, high) in [(0, i64::MAX as u64), (99, 101), (5, 6)] {
        let axis = Axis::around(low, high, 1);
        assert!(axis.percent(low) < axis.percent(high) && axis.percent(high) <= 100);
    }
}
