"""The numbers and switches of a table. Their values, bounds and meanings are in content/."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Options:
    starting_marks: int
    extra_edges: int
    marks_per_turn: int
    use_points: bool
    points_per_turn: int
    bang_points: int
    drain_points: int
    people_rounds: int
    extra_people_rounds: int
    cash_out_counts: str
    cash_out_rate: int
    income: int
    weaken_uncontrolled: bool
    min_pool: int
    min_opposing_dice: int
    die_price: int
    max_bought_dice: int
    amplify_price: int
    max_amplifies: int
    strengthen_marks: int
    mark_price: int
    control_price: int
    strengthen_price: int
    destroy_price: int
    goals_per_scene: int

    @property
    def turn_points(self) -> int:
        """What a Load turn has to spend on marks. Without the points option, a bang is a point."""
        return self.points_per_turn if self.use_points else self.marks_per_turn

    @property
    def bang_cost(self) -> int:
        return self.bang_points if self.use_points else 1
