// Package catalog finds katas: the built-in ones and a user's own specs.
package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/spec/near"
)

// A Catalog is a set of katas by id. It is safe for concurrent use.
type Catalog struct {
	builtIn  fs.FS // with problems/ and solutions/
	loaders  map[string]loader
	own      map[string]bool // the ids that came from folders
	unlisted error           // from folders that could not be read
}

// A loader does its work once, and remembers the result.
type loader func() (*Kata, error)

// Open returns the katas in builtIn and those whose specs lie in dirs, which may be
// missing. An id in an earlier folder hides the same id in a later one, and a built-in one.
func Open(builtIn fs.FS, dirs ...string) *Catalog {
	c := &Catalog{builtIn: builtIn, loaders: map[string]loader{}, own: map[string]bool{}}
	files, _ := fs.Glob(builtIn, builtInSpec("*")) // only a bad pattern fails
	for _, file := range files {
		c.loaders[stem(file)] = sync.OnceValues(func() (*Kata, error) { return c.load(builtIn.Open, spec.Load, file) })
	}
	for _, dir := range slices.Backward(dirs) {
		own, err := c.openDir(dir)
		for id, load := range own {
			c.loaders[id], c.own[id] = load, true
		}
		c.unlisted = errors.Join(c.unlisted, err)
	}
	return c
}

// openDir reads its specs at once, since a file's name need not be its id.
func (c *Catalog) openDir(dir string) (map[string]loader, error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	loaders, files := map[string]loader{}, map[string]string{}
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() || name[0] == '.' || !IsSpecName(name) {
			continue
		}
		file := filepath.Join(dir, entry.Name())
		k, err := c.loadFile(file)
		id := idOf(file, k, err)
		if first, taken := files[id]; taken {
			k, err = nil, fmt.Errorf("%s and %s both have the id %s; change one", first, file, id)
		}
		files[id], loaders[id] = file, func() (*Kata, error) { return k, err }
	}
	return loaders, err
}

// idOf gives a broken spec an id too, so that asking for it shows its mistakes.
func idOf(file string, k *Kata, err error) string {
	if err == nil {
		return k.Spec.ID
	}
	if p, ok := errors.AsType[*spec.Problems](err); ok && p.Draft != nil && p.Draft.ID != "" {
		return p.Draft.ID
	}
	return stem(filepath.ToSlash(file))
}

// IDs returns every id in alphabetical order, those of broken specs included.
func (c *Catalog) IDs() []string { return slices.Sorted(maps.Keys(c.loaders)) }

// Own reports whether a spec in one of the folders has the id, even a broken one.
func (c *Catalog) Own(id string) bool { return c.own[id] }

// All returns the katas by order, then id; those without an order come last.
// If some specs are broken it returns all the others along with the error.
func (c *Catalog) All() ([]*Kata, error) {
	var loading sync.WaitGroup
	for _, load := range c.loaders {
		loading.Go(func() { load() })
	}
	loading.Wait()
	return c.collect(func(id string) (*Kata, error) { return c.loaders[id]() })
}

func (c *Catalog) collect(load func(id string) (*Kata, error)) ([]*Kata, error) {
	var katas []*Kata
	errs := []error{c.unlisted}
	for _, id := range c.IDs() {
		if k, err := load(id); err != nil {
			errs = append(errs, err)
		} else {
			katas = append(katas, k)
		}
	}
	slices.SortStableFunc(katas, func(a, b *Kata) int { return cmp.Compare(a.rank(), b.rank()) })
	return katas, errors.Join(errs...)
}

// Find returns the kata with an id or a LeetCode number, or the one whose spec is at a path.
func (c *Catalog) Find(name string) (*Kata, error) {
	id := filepath.Clean(name) // a shell completes an exercise's folder to ./id/
	if load, ok := c.loaders[id]; ok {
		return load()
	}
	if number, err := strconv.Atoi(name); err == nil && number > 0 {
		return c.byNumber(number)
	}
	if IsSpecName(name) || strings.ContainsRune(id, filepath.Separator) {
		return c.loadFile(name)
	}
	advice := "kata list shows them all"
	if meant := near.Names(id, c.IDs()); meant != nil {
		advice = "did you mean " + strings.Join(meant, " or ") + "?"
	}
	return nil, errors.Join(fmt.Errorf("there is no kata %.100q; %s", name, advice), c.unlisted)
}

// byNumber prefers a built-in kata, since a spec that began as a copy of one often keeps its number.
func (c *Catalog) byNumber(number int) (*Kata, error) {
	katas, _ := c.Outlines()
	katas = slices.DeleteFunc(katas, func(k *Kata) bool { return k.Spec.LeetCode != number })
	if len(katas) == 0 {
		return nil, fmt.Errorf("no kata has the LeetCode number %d; kata list shows them all", number)
	}
	return c.loaders[katas[max(0, slices.IndexFunc(katas, (*Kata).BuiltIn))].Spec.ID]()
}

// IsSpecName reports whether a file of this name is taken for a spec.
func IsSpecName(name string) bool {
	ext := strings.ToLower(filepath.Ext(name))
	return ext == ".yaml" || ext == ".yml"
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
