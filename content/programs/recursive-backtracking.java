import java.util.ArrayList;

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
    static boolean[][] marked = new boolean[ROWS][COLS];
    static ArrayList<Cell> route = new ArrayList<>();

    // region is-open
    static boolean isOpen(int row, int col) {
        if (row < 0 || col < 0) return false;
        if (row >= ROWS || col >= COLS) return false;
        return grid[row][col] > 0;
    }
    // endregion

    static void printRoute(ArrayList<Cell> cells) {
        if (cells == null) {
            System.out.println("no route");
        } else {
            for (Cell cell : cells) System.out.print(cell + " ");
            System.out.println();
        }
    }

    // region recursive-backtracking
    static boolean explore(int row, int col) {
        marked[row][col] = true; // @advance
        route.add(new Cell(row, col)); // @advance
        if (row == goal.row && col == goal.col) return true; // found @found
        for (Cell dir : DIRECTIONS) {
            int r = row + dir.row, c = col + dir.col; // @blocked @seen
            if (!isOpen(r, c)) continue; // @blocked
            if (marked[r][c]) continue; // @seen
            if (explore(r, c)) return true;
        }
        route.remove(route.size() - 1); // a dead end: retreat @retreat
        return false; // @retreat
    }

    static ArrayList<Cell> findRoute() {
        if (explore(start.row, start.col)) return route;
        return null; // no route @no-route
    }
    // endregion

    public static void main(String[] args) {
        printRoute(findRoute());
    }
}
