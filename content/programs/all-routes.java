import java.util.ArrayDeque;

public class Main {
    static class Cell {
        int row, col;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }

        public String toString() {
            return "(" + row + ", " + col + ")";
        }
    }

    static class Entry {
        int row, col;
        int tried = 0;

        Entry(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    // region maze
    static final int ROWS = 2, COLS = 3, WAYS = 4;
    static int[][] grid = {
        {8, 1, 0},
        {0, 1, 888},
    };
    static final Cell start = new Cell(0, 0), goal = new Cell(1, 2);
    // east, south, west, north
    static final Cell[] DIRECTIONS = {new Cell(0, 1), new Cell(1, 0), new Cell(0, -1), new Cell(-1, 0)};
    // endregion
    static boolean[][] marked = new boolean[ROWS][COLS];
    static ArrayDeque<Entry> stack = new ArrayDeque<>();

    // region is-open
    static boolean isOpen(int row, int col) {
        if (row < 0 || col < 0) return false;
        if (row >= ROWS || col >= COLS) return false;
        return grid[row][col] > 0;
    }
    // endregion

    // region all-routes
    static int countRoutes() {
        int count = 0;
        marked[start.row][start.col] = true; // @begin
        stack.push(new Entry(start.row, start.col)); // @begin
        while (!stack.isEmpty()) {
            Entry top = stack.peek(); // the top entry
            int row = top.row, col = top.col;
            boolean atGoal = row == goal.row && col == goal.col;
            if (atGoal) count++; // and do not stop @countRoute
            if (atGoal || top.tried == DIRECTIONS.length) {
                stack.pop(); // retreat @retreat
                marked[row][col] = false; // unmark @unmark
                continue;
            }
            Cell dir = DIRECTIONS[top.tried]; // @blocked @seen
            top.tried++; // cross it off @blocked @seen
            int r = row + dir.row, c = col + dir.col;
            if (!isOpen(r, c)) continue; // @blocked
            if (marked[r][c]) continue; // @seen
            marked[r][c] = true; // @advance
            stack.push(new Entry(r, c)); // advance @advance
        }
        return count; // @found @no-route
    }
    // endregion

    public static void main(String[] args) {
        System.out.println(countRoutes());
    }
}
