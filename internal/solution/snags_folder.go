package solution

import (
	gobuild "go/build"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// foreign lists the extensions of the files, other than Go's, that the go command builds into a package or refuses.
var foreign = strings.Fields(".c .cc .cpp .cxx .m .f .F .for .f90 .s .swig .swigcxx .syso")

// unsafeName matches the names that the go command will not pass to a tool.
var unsafeName = regexp.MustCompile(`^[^[:alnum:][:^ascii:]]`)

// folderSnags returns the snags that lie in the names of dir's files. judged are those that a check takes.
func folderSnags(dir string, judged []source.File) (snags []Snag) {
	entries, _ := os.ReadDir(dir) // which Read has just done
	taken := map[string]string{}  // by the name in lower case
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() {
			continue
		}
		built, _ := gobuild.Default.MatchFile(dir, name)
		builtByName, _ := source.File{Name: name, Data: []byte("package p")}.Builds()
		snag := Snag{File: name, Line: 1}
		switch twin := taken[strings.ToLower(name)]; {
		case name == "go.mod" || name == "go.work":
			snag.Message, snag.MayCompile = "this file cuts the exercise off from the workspace's module; remove it", true
		case !builtByName && slices.ContainsFunc(judged, func(f source.File) bool { return f.Name == name }):
			snag.Message = "Go keeps a file with this name for another system; rename it"
		case !built:
			continue
		case slices.Contains(foreign, filepath.Ext(name)):
			snag.Message, snag.MayCompile = "Go takes this file for a part of the package; move it, or start its name with _", true
		case filepath.Ext(name) == ".go" && unsafeName.MatchString(name):
			snag.Message = "Go refuses a file name that starts with " + name[:1] + "; rename it"
		case twin != "":
			snag.Message = "the name differs from " + twin + " only in case; rename one"
		default:
			taken[strings.ToLower(name)] = name
			continue
		}
		snags = append(snags, snag)
	}
	return snags
}
