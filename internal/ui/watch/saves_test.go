package watch

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fsnotify/fsnotify"
)

// A folder is an exercise that a test edits.
type folder struct {
	t   *testing.T
	dir string
}

func newFolder(t *testing.T) folder {
	f := folder{t, filepath.Join(t.TempDir(), "subsets")}
	f.must(os.Mkdir(f.dir, 0o777))
	f.write("solution.go", "first")
	return f
}

func (f folder) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f folder) write(name, comment string) {
	f.must(os.WriteFile(f.path(name), []byte("package solution // "+comment+"\n"), 0o666))
}

// editors save a new text in the ways that real ones do.
var editors = map[string]func(f folder, text string){
	"in place": func(f folder, text string) { f.write("solution.go", text) },
	"by renaming over it": func(f folder, text string) {
		f.write("solution.go.tmp", text)
		f.must(os.Rename(f.path("solution.go.tmp"), f.path("solution.go")))
	},
	"by moving it away": func(f folder, text string) {
		f.must(os.Rename(f.path("solution.go"), f.path("solution.go~")))
		f.write("solution.go", text)
	},
	"in a second file": func(f folder, text string) { f.write("helpers.go", text) },
	"by replacing the folder": func(f folder, text string) {
		f.must(os.RemoveAll(f.dir))
		f.must(os.Mkdir(f.dir, 0o777))
		f.write("solution.go", text)
	},
}

func TestEverySaveIsNoticed(t *testing.T) {
	for how, save := range editors {
		for name, saves := range map[string]Saves{"notify": Notify, "poll": Poll} {
			t.Run(name+" "+how, func(t *testing.T) {
				t.Parallel()
				f := newFolder(t)
				saved, err := saves(t.Context(), f.dir)
				f.must(err)
				// The texts are of one length, and the last shows that the watch outlives a save.
				for i, edit := range []func(folder, string){save, save, editors["in place"]} {
					edit(f, strings.Repeat(string(rune('a'+i)), 5))
					select {
					case <-saved:
					case <-time.After(time.Minute):
						t.Fatalf("save %d was missed", i+1)
					}
				}
			})
		}
	}
}

func TestWhatCountsAsASave(t *testing.T) {
	const aWhile = settleHalfSaved * 3 / 4
	tests := map[string]struct {
		edit func(folder)
		want int
	}{
		"the same text": {func(f folder) { f.write("solution.go", "first") }, 0},
		"editors' files and kata's": {func(f folder) {
			for _, name := range []string{".solution.go.swp", "4913", "solution.go~", "#solution.go#", ".#solution.go", "kata_test.go", "README.md"} {
				f.write(name, "noise")
			}
		}, 0},
		"missing for a while": {func(f folder) {
			f.must(os.Remove(f.path("solution.go")))
			time.Sleep(aWhile)
			f.write("solution.go", "second")
		}, 1},
		"empty for a while": {func(f folder) {
			f.must(os.Truncate(f.path("solution.go"), 0))
			time.Sleep(aWhile)
			f.write("solution.go", "second")
		}, 1},
		"missing, and back as it was": {func(f folder) {
			f.must(os.Remove(f.path("solution.go")))
			time.Sleep(aWhile)
			f.write("solution.go", "first")
		}, 1},
		"missing for good": {func(f folder) { f.must(os.Remove(f.path("solution.go"))) }, 1},
		"saved, then formatted": {func(f folder) {
			f.write("solution.go", "second")
			time.Sleep(settle / 2)
			f.write("solution.go", "third")
		}, 1},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				f := newFolder(t)
				saves := follow(t.Context(), f.dir, time.Tick(7*time.Millisecond)) // never at the instant of an edit
				go tt.edit(f)
				got := 0
				for end := time.After(2 * settleHalfSaved); end != nil; {
					select {
					case <-saves:
						got++
					case <-end:
						end = nil
					}
				}
				if got != tt.want {
					t.Errorf("%d saves, want %d", got, tt.want)
				}
			})
		})
	}
}

func TestFolderReplacedWhileEventsAreLost(t *testing.T) {
	f := newFolder(t)
	watcher, err := fsnotify.NewWatcher()
	f.must(err)
	defer watcher.Close()
	f.must(attach(watcher, f.dir))
	losses := make(chan error)
	stirred := listen(t.Context(), f.dir, watcher, nil, losses) // it hears of no event
	editors["by replacing the folder"](f, "second")
	losses <- fsnotify.ErrEventOverflow
	<-stirred

	f.write("later.go", "third")
	for deadline := time.After(time.Minute); ; {
		select {
		case event := <-watcher.Events:
			if event.Name == f.path("later.go") {
				return
			}
		case <-watcher.Errors:
		case <-deadline:
			t.Fatal("the new folder is not watched")
		}
	}
}
