import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;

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
    // north, west, east, south
    static final Cell[] DIRECTIONS = {new Cell(-1, 0), new Cell(0, -1), new Cell(0, 1), new Cell(1, 0)};
    // endregion
    // The ring moves every cell one row down and one column right.
    static final Cell tableStart = new Cell(start.row + 1, start.col + 1);
    static final Cell tableGoal = new Cell(goal.row + 1, goal.col + 1);
    static int[][] table;

    static void printRoute(ArrayList<Cell> cells) {
        if (cells == null) {
            System.out.println("no route");
        } else {
            for (Cell cell : cells) System.out.print(cell + " ");
            System.out.println();
        }
    }

    // region prepare-table
    static void prepareTable() {
        int width = COLS + 2;
        table = new int[ROWS + 2][width]; // @addRing
        for (int[] row : table) Arrays.fill(row, -1); // @addRing
        for (int r = 0; r < ROWS; r++) { // @addRing
            for (int c = 0; c < COLS; c++) { // @addRing
                table[r + 1][c + 1] = grid[r][c]; // @addRing
            }
        }

        for (int[] row : table) {
            for (int c = 0; c < width; c++) {
                if (row[c] == 0) row[c] = -1; // a wall @blockWalls
            }
        }

        for (int[] row : table) {
            for (int c = 0; c < width; c++) {
                if (row[c] > 0) row[c] = 0; // not reached yet @clearOpen
            }
        }
    }
    // endregion

    // region step-counts
    static void search(int row, int col, int steps) {
        table[row][col] = steps; // @write
        for (Cell dir : DIRECTIONS) {
            int r = row + dir.row, c = col + dir.col; // @blocked @seen
            if (r == tableStart.row && c == tableStart.col) { // @blocked
                continue; // the guard @blocked
            }
            int count = table[r][c]; // @seen
            boolean isBetter = count == 0 || count > steps + 1; // @seen
            if (!isBetter) continue; // @seen
            search(r, c, steps + 1);
        }
        return; // back to the call before @leave
    }
    // endregion

    // region step-counts walk-down
    static ArrayList<Cell> walkDown() {
        int row = tableGoal.row, col = tableGoal.col;
        boolean isStart = row == tableStart.row
                && col == tableStart.col;
        if (table[row][col] == 0 && !isStart) return null; // no route @no-route
        ArrayList<Cell> backwards = new ArrayList<>();
        for (int steps = table[row][col]; steps > 0; steps--) {
            backwards.add(new Cell(row - 1, col - 1)); // @descend
            for (Cell dir : DIRECTIONS) {
                int r = row + dir.row, c = col + dir.col;
                if (table[r][c] == steps - 1) {
                    row = r;
                    col = c;
                    break;
                }
            }
        }
        backwards.add(start);
        Collections.reverse(backwards); // @found
        return backwards; // reversed @found
    }
    // endregion

    public static void main(String[] args) {
        prepareTable();
        search(tableStart.row, tableStart.col, 0);
        printRoute(walkDown());
    }
}
