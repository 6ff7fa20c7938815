package coach

import (
	"regexp"
	"slices"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/golden"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/workspace"
	"github.com/kata/kata/templates"
)

// Held says why a hand-out lacks the skeleton that was asked for.
type Held int

const (
	NotHeld    Held = iota // it has that skeleton, or a solution that began as it
	Edited                 // somebody has worked on an earlier one
	Unrecorded             // nothing tells whether somebody has
)

// HandTo is Write for a hand-out. It replaces a skeleton that nobody edited, and brings record up to date.
func (e *Exercise) HandTo(w *workspace.Workspace, record *workspace.HandOut) (Started, Held, error) {
	id := e.Kata.Spec.ID
	handed, skeleton := record.Exercises[id], workspace.DigestOf(e.skeleton)
	started, err := e.Write(w, false)
	if err == nil && started.Kept && e.unedited(w, handed) {
		started.Kept, err = false, e.replaceSkeleton(w)
	}
	if err != nil {
		return started, NotHeld, err
	}
	held := NotHeld
	switch {
	case !started.Kept:
		handed.Level, handed.Skeleton = e.level, skeleton
	case handed.Skeleton == "":
		held = Unrecorded
	case handed.Skeleton != skeleton:
		held = Edited
	}
	handed.Title, handed.Language = e.Kata.Spec.Title, e.Kata.Spec.Language
	record.Exercises[id] = handed
	return started, held, w.SaveHandOut(record)
}

// unedited reports whether the solution in w is only a skeleton that kata wrote.
func (e *Exercise) unedited(w *workspace.Workspace, handed workspace.Handed) bool {
	code, ok := w.LoneSolution(e.Kata.Spec.ID)
	if !ok {
		return false
	}
	// With no record, an unsolved level is still known by its text, as long as the spec is the same.
	isLevel := func(level spec.Level) bool {
		text, err := gen.Skeleton(e.Kata.Spec, level)
		return level != spec.Worked && err == nil && source.SameText(code, text)
	}
	return workspace.DigestOf(code) == handed.Skeleton || source.SameText(code, e.skeleton) || slices.ContainsFunc(gen.Levels, isLevel)
}

func (e *Exercise) replaceSkeleton(w *workspace.Workspace) error {
	id := e.Kata.Spec.ID
	if err := w.WriteSkeleton(id, e.skeleton); err != nil {
		return err
	}
	return help.NoteLevel(w.Root, id, e.level)
}

// roundOf returns the round whose bug a seed plants, of so many drills. Seeds take them
// in turn, and leave that of the default seed to it where two others remain.
func roundOf(seed uint64, drills int) int {
	switch {
	case seed == golden.Seed || drills < 2:
		return 0
	case drills == 2:
		return int((seed - golden.Seed) % 2)
	}
	return 1 + int(seed%uint64(drills-1))
}

// handed returns the record of an exercise, or none if that cannot be read.
func (c *Coach) handed(id string) workspace.Handed {
	record, err := c.Workspace.HandOut()
	if err != nil {
		return workspace.Handed{}
	}
	return record.Exercises[id]
}

// isHandedOut reports whether one of files is the skeleton that was handed out at a level, untouched.
func (c *Coach) isHandedOut(files []source.File, id string, level spec.Level) bool {
	handed := c.handed(id)
	return handed.Level == level && slices.ContainsFunc(files, func(f source.File) bool { return workspace.DigestOf(f.Data) == handed.Skeleton })
}

// bugOf is planted, except that a hand-out's first bug may come from any seed.
func (c *Coach) bugOf(k *catalog.Kata, goldens judge.Goldens, round int) gen.Mutant {
	if handed := c.handed(k.Spec.ID); round == 0 && handed.Level == spec.Debug {
		for _, bug := range gen.Mutants(k.Spec) {
			if code, err := gen.DebugSkeleton(k.Spec, []string{bug.Name}, 0); err == nil && workspace.DigestOf(code) == handed.Skeleton {
				return bug
			}
		}
	}
	return planted(k, goldens, round)
}

var markup = regexp.MustCompile("[][\\\\`*_<>&~$]")

// Contents returns the README for the top of a hand-out. It lists the exercises
// of earlier runs too, and is in the language that all share, or else in English.
func Contents(w *workspace.Workspace, record *workspace.HandOut) []byte {
	type entry struct {
		ID, Title string
		Debug     bool
	}
	var entries []entry
	language := templates.English
	for i, id := range w.Exercises() {
		handed := record.Exercises[id]
		if i == 0 && slices.Contains(templates.Languages(), handed.Language) {
			language = handed.Language
		} else if handed.Language != language {
			language = templates.English
		}
		entries = append(entries, entry{id, markup.ReplaceAllString(handed.Title, `\$0`), handed.Level == spec.Debug})
	}
	return []byte(language.Fill("hand-out", entries))
}
