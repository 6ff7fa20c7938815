package gen

import (
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
)

// gameSlots are the framework's openings for a game, in which a call says whether the player to move wins.
type gameSlots struct {
	On       bool
	Not      string // turns the opponent's outcome into one's own
	Leave    string // follows a winning move
	LateUndo string // an undo that a winning move skips
}

func game(s *spec.Spec) gameSlots {
	return gameSlots{On: s.Game, Not: "!", Leave: "return true"}
}

// gameEndings keeps the first place for the win, which is empty if a game is only won by the opponent's loss.
func gameEndings(s *spec.Spec) []ending {
	ends := []ending{{}}
	if won := s.End.Accept.Text; won != "" {
		ends[0] = ending{If: won, Leave: "return true"}
	}
	if lost := s.End.When.Text; lost != "" {
		ends = append(ends, ending{If: lost, Leave: "return false"})
	}
	return ends
}

func gameMutants(sl slots) (mutants []Mutant) {
	if !sl.Game.On {
		return nil
	}
	if sl.Undo != "" {
		mutants = append(mutants, newMutant("undo-late", "a winning move is not undone", "", judge.MissingUndo,
			func(to *slots) { to.Game.LateUndo, to.Undo = to.Undo, "" }))
	}
	return append(mutants, newMutant("turn", "the opponent's win is taken for one's own", "", "", func(to *slots) { to.Game.Not = "" }))
}

// giveUpIf is leaveIf for the end of the undo, which in a game also follows a move that won.
func (sl slots) giveUpIf(condition string) string {
	if sl.Game.On {
		return "\nif !" + sl.Won + " {" + sl.leaveIf(condition) + "}\n"
	}
	return sl.leaveIf(condition)
}
