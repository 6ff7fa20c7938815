package class

import (
	"cmp"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
)

// participant is what Moodle calls every student when marking is blind.
const participant = "Participant"

var (
	moodleEntry = regexp.MustCompile(`^(.*)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$`)
	canvasEntry = regexp.MustCompile(`^([^_]*)_(?:\D+_)?(\d+)_(\d+)_(.+)$`)
	// Canvas numbers a file that was sent before under the same name.
	resubmitted = regexp.MustCompile(`^(.+)-(\d+)(\.\w+)$`)
)

// A label is what the name of an export's entry says.
type label struct {
	student, id string
	upload
}

// An upload is a file as the student sent it. Only Canvas says which came later.
type upload struct {
	name             string
	serial, revision int
}

func (u upload) compare(v upload) int {
	return cmp.Or(cmp.Compare(u.serial, v.serial), cmp.Compare(u.revision, v.revision))
}

// original returns the name that the file had before Canvas numbered it.
func (u upload) original() string {
	if u.revision == 0 {
		return u.name
	}
	return resubmitted.ReplaceAllString(u.name, "$1$3")
}

func parseLabel(name string) (label, bool) {
	name = legible(name)
	if m := moodleEntry.FindStringSubmatch(name); m != nil {
		return label{m[1], m[2], upload{name: m[3]}}, true
	}
	m := canvasEntry.FindStringSubmatch(name)
	if m == nil {
		return label{}, false
	}
	u := upload{name: m[4]}
	u.serial, _ = strconv.Atoi(m[3]) // too many digits give the largest int
	if again := resubmitted.FindStringSubmatch(u.name); again != nil {
		u.revision, _ = strconv.Atoi(again[2])
	}
	return label{m[1], m[2], u}, true
}

// isExport reports whether entries are Moodle's or Canvas's. A student's own
// lab_1_2_old.go looks like one of Canvas's, so those must be most of the files.
func isExport(entries []fs.DirEntry) bool {
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return moodleEntry.MatchString(e.Name()) }) {
		return true
	}
	isCanvas := func(e fs.DirEntry) bool { return !e.IsDir() && canvasEntry.MatchString(e.Name()) }
	return count(entries, isCanvas) > count(entries, func(e fs.DirEntry) bool { return !isCanvas(e) && (e.IsDir() || isGoFile(e)) })
}
