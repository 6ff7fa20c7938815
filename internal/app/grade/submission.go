package grade

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/grade/class"
	"github.com/kata/kata/internal/toolchain/source"
)

// standIn is the name under which a solution of one file is judged, so that its
// copies can share the report, each with its own name put in.
const standIn = "kata_submission.go"

// A submission is one solution, however many paths hold it.
type submission struct {
	files  []source.File // nil if they could not be read
	copies []copyAt
	outcome
}

// A copyAt is the place of a submission among the paths, and the name of its first file there.
type copyAt struct {
	index      int
	path, name string
}

// collect puts equal solutions together.
func collect(works []class.Work) (all []*submission) {
	seen := map[string]*submission{}
	for i, work := range works {
		path, files := work.Path, slices.Clone(work.Files)
		if work.Err != nil {
			why := Unreadable
			if errors.Is(work.Err, class.ErrMissing) {
				why = Missing
			} else if errors.Is(work.Err, class.ErrUntouched) {
				why = check.NotStarted
			}
			all = append(all, &submission{copies: []copyAt{{index: i, path: path}}, outcome: noVerdict(why, work.Err)})
			continue
		}
		here := copyAt{i, path, files[0].Name}
		if len(files) == 1 {
			files[0].Name = standIn
		}
		key := fmt.Sprintf("%q", files)
		if seen[key] == nil {
			seen[key] = &submission{files: files}
			all = append(all, seen[key])
		}
		seen[key].copies = append(seen[key].copies, here)
	}
	return all
}
