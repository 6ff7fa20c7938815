package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// mostLinks is as many as Linux follows.
const mostLinks = 40

// Reserved reports whether writing to file would write what kata keeps in
// a workspace, whichever that is, and whether or not the file exists yet.
func Reserved(file string) bool {
	for range mostLinks {
		dir, name := filepath.Split(file)
		dir = realPath(dir)
		if file = filepath.Join(dir, name); reservedByName(file) {
			return true
		}
		target, err := os.Readlink(file)
		if err != nil {
			break
		}
		if file = target; !filepath.IsAbs(target) {
			file = dir + string(filepath.Separator) + target
		}
	}
	return false
}

// realPath returns dir as an absolute path without links. A folder that is missing takes no file, so its result does not matter.
func realPath(dir string) string {
	if here, err := os.Getwd(); err == nil && !filepath.IsAbs(dir) {
		dir = here + string(filepath.Separator) + dir // Join would undo a .. that follows a link
	}
	dir, _ = filepath.EvalSymlinks(dir)
	return dir
}

// reservedByName ignores case, as some file systems do.
func reservedByName(file string) bool {
	root, ok := nearest(filepath.Dir(file), markerFile)
	if !ok {
		return false
	}
	rel, _ := filepath.Rel(root, file) // which is inside root
	first, rest, _ := strings.Cut(strings.ToLower(filepath.ToSlash(rel)), "/")
	if slices.Contains([]string{OwnDir, logFile, "go.mod", "go.sum", "go.work", ".gitattributes"}, first) {
		return true
	}
	generated, _ := (&Workspace{Root: root}).readManifest(first) // any other folder has none
	for name := range generated {
		if strings.EqualFold(name, rest) {
			return true
		}
	}
	return false
}
