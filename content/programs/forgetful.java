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

    // region is-open
    static boolean isOpen(int row, int col) {
        if (row < 0 || col < 0) return false;
        if (row >= ROWS || col >= COLS) return false;
        return grid[row][col] > 0;
    }
    // endregion

    // region forgetful
    static Cell firstOpenNeighbour(int row, int col) {
        for (Cell dir : DIRECTIONS) {
            int r = row + dir.row, c = col + dir.col; // @blocked
            if (!isOpen(r, c)) continue; // try the next direction @blocked
            return new Cell(r, c);
        }
        return null;
    }

    static boolean walk() {
        Cell here = start; // @begin
        while (here.row != goal.row || here.col != goal.col) {
            Cell way = firstOpenNeighbour(here.row, here.col);
            if (way == null) return false; // stuck @stuck
            here = way; // @wander
            System.out.println(way);
        }
        return true; // found @found
    }
    // endregion

    // On many mazes this never stops. Press Ctrl+C to end it.
    public static void main(String[] args) {
        System.out.println(start);
        if (walk()) {
            System.out.println("found");
        } else {
            System.out.println("stuck");
        }
    }
}
