package terminal

import "strings"

// table aligns rows under their heading.
func (st Style) table(rows [][]string) string {
	lines := align(rows)
	lines[0] = st.paint(bold, lines[0])
	return strings.Join(lines, "\n") + "\n"
}

// clip shortens each line of text to the window, if there is one.
func (st Style) clip(text string) string {
	if st.window == nil {
		return text
	}
	lines, width := strings.Split(text, "\n"), st.window()
	for i, line := range lines {
		lines[i] = shorten(line, width)
	}
	return strings.Join(lines, "\n")
}

// align returns a line for each row. Package tabwriter would miscount wide characters and ink.
func align(rows [][]string) []string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], columns(cell))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		for i, cell := range row {
			lines[r] += cell + strings.Repeat(" ", widths[i]+2-columns(cell))
		}
		lines[r] = strings.TrimRight(lines[r], " ")
	}
	return lines
}
