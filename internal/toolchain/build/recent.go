package build

import (
	"os"
	"sync"

	"github.com/kata/kata/internal/toolchain/cache"
)

// recentBytes is the room for the latest packages and workers. A failing check makes some 7 MB.
const recentBytes = 100 << 20

// An origin stands for all that a file is made from. The zero origin is that of one which will not be asked for again.
type origin struct {
	recent cache.Recent
	digest string
}

// and returns the origin of what is made from o and more.
func (o origin) and(more string) origin { return origin{o.recent, digest(o.digest, more)} }

// A scratch is a temporary folder for what a build makes.
type scratch struct {
	dir     string
	keeping sync.WaitGroup // copies to the cache, which no build waits for
}

func newScratch() (*scratch, error) {
	dir, err := tempDir("kata-build-")
	return &scratch{dir: dir}, err
}

// produce has create write a file of s, unless the cache has one of the same origin.
func (s *scratch) produce(file string, from origin, create func() error) error {
	if from.recent.Dir == "" {
		return create()
	}
	if from.recent.Restore(from.digest, file) {
		return nil
	}
	err := create()
	if err == nil {
		s.keeping.Go(func() { from.recent.Keep(from.digest, file) })
	}
	return err
}

// Remove deletes the folder. Close the processes that run from it first.
func (s *scratch) Remove() {
	s.keeping.Wait()
	os.RemoveAll(s.dir)
}
