package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/workspace"
)

// A Subject is the kata that a use case is about.
type Subject struct {
	*catalog.Kata
	Name string // by which a later command can ask for it
	Mode help.Mode
	Dir  string // of the solution, if the use case has one

	AskNext bool // a pass is to be followed by the interviewer's questions
}

// subject finds a kata or, with no name, the one that is at hand. It refuses one
// that cannot give, or whose mode withholds, any of the help that is wanted.
func (a *App) subject(name string, wanted ...help.Kind) (Subject, error) {
	return a.submitted(Submission{Kata: name}, wanted...)
}

// submitted is subject for a solution, whose files may come from a drill or an interview elsewhere.
func (a *App) submitted(sub Submission, wanted ...help.Kind) (_ Subject, err error) {
	name := sub.Kata
	if strings.ContainsAny(name, `/`+string(filepath.Separator)) && isFolder(name) { // as an editor passes that of the open file
		name = cmp.Or(a.exerciseAt(name), name)
	}
	if name == "" || name == "." {
		if name, err = a.atHand(); err != nil {
			return Subject{}, err
		}
	}
	k, err := a.find(name)
	if err != nil {
		return Subject{}, err
	}
	if c, err := a.coach(); err == nil && wanted != nil { // help after a pass is free
		c.Notice(k.Spec.ID)
	}
	s := Subject{Kata: k, Name: name, Mode: a.mode(k.Spec.ID)}
	for _, path := range sub.Files {
		s.Mode = max(s.Mode, help.Noted(folderOf(path), a.now()))
	}
	if slices.ContainsFunc(wanted, help.Kind.NeedsModel) && k.Spec.Sealed {
		return s, k.Spec.NeedModel()
	}
	return s, s.Mode.Permit(k.Spec.ID, wanted...)
}

// mode returns how the learner is working on a kata in this workspace, if there is one.
func (a *App) mode(id string) help.Mode {
	c, err := a.coach()
	if err != nil {
		return help.Practice
	}
	return c.Mode(id)
}

// subjects returns the named katas, each once.
func (a *App) subjects(names []string, wanted help.Kind) (all []Subject, _ error) {
	for _, name := range names {
		s, err := a.subject(name, wanted)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(all, func(other Subject) bool { return other.Spec.ID == s.Spec.ID }); i < 0 {
			all = append(all, s)
		} else if other := all[i].Spec.File; other != s.Spec.File {
			return nil, fmt.Errorf("%s and %s both have the id %s; leave one out", other, s.Spec.File, s.Spec.ID)
		}
	}
	return all, nil
}

// atHand returns the id of the exercise in the current folder, or else of the workspace's only unfinished one.
func (a *App) atHand() (string, error) {
	if id := a.exerciseAt("."); id != "" {
		return id, nil
	}
	advice := remedy("To see the katas", "kata", "list")
	if c, err := a.coach(); err == nil {
		if ids := c.Unfinished(); len(ids) == 1 {
			return ids[0], nil
		} else if ids != nil {
			advice = "\nUnfinished here: " + strings.Join(ids, ", ")
		}
	}
	return "", errors.New("name a kata, or run this in an exercise's folder" + advice)
}

// find keeps a solution that is given in place of a kata from being read as a faulty
// spec, and a hand-out from being taken for a built-in kata that has the same id.
func (a *App) find(name string) (*catalog.Kata, error) {
	if filepath.Ext(name) == ".go" {
		return nil, fmt.Errorf("%s is a Go file, not a kata%s", name, remedy("To judge it", "kata", "check", "KATA", "--file", name))
	}
	k, err := a.catalog().Find(name)
	id := filepath.Clean(name)
	if err == nil {
		if id = k.Spec.ID; !k.BuiltIn() {
			return k, nil
		}
	}
	if w, err := a.workspace(); err == nil && w.Withheld(id) && !a.catalog().Own(id) {
		return nil, errWithheld(w, id)
	}
	if err != nil && id != filepath.Base(id) && isFolder(name) {
		return nil, fmt.Errorf("%s is a folder, and no exercise of a workspace around the current one%s", name, remedy("To judge its files", "kata", "check", "KATA", "--file", name))
	}
	return k, err
}

func errWithheld(w *workspace.Workspace, id string) error {
	test := []string{"go", "test"}
	if dir := short(w.Dir(id)); dir != "." {
		test = []string{"go", "-C", dir, "test"}
	}
	return fmt.Errorf("%s was handed out without its spec, which holds the solution and which this command needs%s\nIf you have the spec, put it in %s",
		id, remedy("Judge your solution", test...), short(w.ProblemsDir()))
}

// exerciseAt returns the id of the exercise that a folder is part of, or "".
func (a *App) exerciseAt(dir string) string {
	w, err := a.workspace()
	if err != nil {
		return ""
	}
	id, _ := w.ExerciseAt(dir)
	return id
}

// started reports whether there is a workspace with an exercise for the kata.
func (a *App) started(id string) bool {
	w, err := a.workspace()
	return err == nil && w.Has(id)
}

// solution reads the files at paths or, with none, the workspace's exercise, and sets s.Dir.
func (a *App) solution(s *Subject, paths []string) ([]source.File, error) {
	if paths != nil {
		s.Dir = folderOf(paths[0])
		return solution.Read(paths...)
	}
	advice := remedy("Start the exercise", "kata", "new", s.Name) + remedy("Or judge a file", "kata", "check", s.Name, "--file", "FILE")
	w, err := a.workspace()
	if errors.Is(err, workspace.ErrNone) {
		return nil, errors.New("this folder is not in a workspace" + advice)
	} else if err != nil {
		return nil, err
	}
	s.Dir = short(w.Dir(s.Spec.ID))
	if _, err := os.Stat(s.Dir); errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("this workspace has no solution for " + s.Spec.ID + advice)
	}
	files, err := solution.Read(s.Dir)
	if errors.Is(err, solution.ErrNone) {
		err = fmt.Errorf("%w%s", err, remedy("For a new skeleton", "kata", "new", s.Name))
	}
	return files, err
}

// checker returns the Checker of s. A zero limit is the default one.
func (a *App) checker(ctx context.Context, s Subject, limit time.Duration) (check.Checker, error) {
	c, err := check.New(ctx, a.tools, s.Kata)
	c.Mode, c.Limit = s.Mode, limit
	return c, err
}

// folderOf returns path if it is a folder, and otherwise the one that holds it.
func folderOf(path string) string {
	if isFolder(path) {
		return path
	}
	return filepath.Dir(path)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
