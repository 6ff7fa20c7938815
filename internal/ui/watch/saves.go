package watch

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/toolchain/source"
)

const (
	pollEvery = 250 * time.Millisecond
	// A change counts as a save once it has stood this long.
	settle = 40 * time.Millisecond
	// An editor may move a file away, or empty it, well before it writes the new one.
	settleHalfSaved = time.Second
)

// Saves reports each change to the solution in dir, until ctx ends. Saves that
// nobody has received yet are merged into one.
type Saves func(ctx context.Context, dir string) (<-chan struct{}, error)

// Poll is the Saves that reads the solution four times a second.
func Poll(ctx context.Context, dir string) (<-chan struct{}, error) {
	return follow(ctx, dir, time.Tick(pollEvery)), nil
}

// Notify is the Saves that reads the solution when the system tells of a change.
func Notify(ctx context.Context, dir string) (<-chan struct{}, error) {
	dir = filepath.Clean(dir)
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, errNotify(dir, err)
	}
	if err := attach(watcher, dir); err != nil {
		watcher.Close()
		return nil, errNotify(dir, err)
	}
	context.AfterFunc(ctx, func() { watcher.Close() })
	return follow(ctx, dir, listen(ctx, dir, watcher, watcher.Events, watcher.Errors)), nil
}

// attach watches the folders that are now at dir and above it, and those that its links lead to.
// A watch ends with the thing watched: editors replace files, and git replaces folders.
func attach(watcher *fsnotify.Watcher, dir string) error {
	err := cmp.Or(watcher.Add(filepath.Dir(dir)), watcher.Add(dir))
	entries, _ := os.ReadDir(dir) // it may have gone again
	for _, entry := range entries {
		if entry.Type()&os.ModeSymlink == 0 {
			continue
		}
		if target, err := filepath.EvalSymlinks(filepath.Join(dir, entry.Name())); err == nil {
			watcher.Add(filepath.Dir(target))
		}
	}
	return err
}

// listen signals each event and each loss of events, and keeps watcher attached to dir.
func listen(ctx context.Context, dir string, watcher *fsnotify.Watcher, events <-chan fsnotify.Event, losses <-chan error) <-chan struct{} {
	stirred := make(chan struct{}, 1)
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-losses: // a save may be among them, and so may a new folder
				attach(watcher, dir)
			case event := <-events:
				if event.Has(fsnotify.Create) { // maybe of the folder, or of a link
					attach(watcher, dir) // if it has gone again, its return is another event
				}
			}
			signal(stirred)
		}
	}()
	return stirred
}

func errNotify(dir string, err error) error {
	if os.IsNotExist(err) {
		return fmt.Errorf("cannot watch %s: %w", dir, err)
	}
	return fmt.Errorf("cannot watch %s: %w\nTo do without the system's notices: kata watch --poll", dir, err)
}

// follow reads the solution at each prompt. As only its content counts, swap
// files, backups and what kata itself writes are never taken for a save.
func follow[T any](ctx context.Context, dir string, prompts <-chan T) <-chan struct{} {
	saves := make(chan struct{}, 1)
	saved := read(dir)
	go func() {
		latest := saved
		var settled <-chan time.Time
		for {
			stood := false
			select {
			case <-ctx.Done():
				return
			case <-prompts:
			case <-settled:
				stood = true
			}
			if now := read(dir); !now.equal(latest) {
				latest, settled = now, time.After(now.settlesIn(saved))
			} else if stood { // even if it is as it was: a check may have read it in between
				saved = now
				signal(saves)
			}
		}
	}()
	return saves
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// A snapshot is what a check would read.
type snapshot struct {
	files   []source.File
	trouble string
}

func read(dir string) snapshot {
	files, err := solution.Read(dir)
	if err != nil {
		return snapshot{trouble: err.Error()}
	}
	return snapshot{files: files}
}

func (s snapshot) equal(t snapshot) bool {
	return s.trouble == t.trouble && slices.EqualFunc(s.files, t.files, func(a, b source.File) bool {
		return a.Name == b.Name && bytes.Equal(a.Data, b.Data)
	})
}

func (s snapshot) settlesIn(before snapshot) time.Duration {
	emptied := slices.ContainsFunc(s.files, func(f source.File) bool { return len(f.Data) == 0 })
	if emptied || len(s.files) < len(before.files) {
		return settleHalfSaved
	}
	return settle
}
