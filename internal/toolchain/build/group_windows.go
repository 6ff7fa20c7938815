package build

import "os/exec"

// cancelAsGroup leaves cmd as it is: Ctrl-C reaches every process of a console.
func cancelAsGroup(*exec.Cmd) {}
