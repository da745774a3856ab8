import java.util.ArrayDeque;
import java.util.ArrayList;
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

    static void printRoute(ArrayList<Cell> cells) {
        if (cells == null) {
            System.out.println("no route");
        } else {
            for (Cell cell : cells) System.out.print(cell + " ");
            System.out.println();
        }
    }

    // region route-back
    static ArrayList<Cell> routeBack(Cell[][] cameFrom) {
        ArrayList<Cell> backwards = new ArrayList<>();
        Cell here = goal;
        while (here != null) { // @found
            backwards.add(here); // @found
            if (here.row == start.row && here.col == start.col) break;
            here = cameFrom[here.row][here.col]; // @found
        }
        Collections.reverse(backwards); // @found
        return backwards; // reversed @found
    }
    // endregion

    // region breadth-first
    static ArrayList<Cell> breadthFirst() {
        Cell[][] cameFrom = new Cell[ROWS][COLS];
        ArrayDeque<Cell> queue = new ArrayDeque<>();
        cameFrom[start.row][start.col] = start; // @start
        queue.addLast(start); // @start
        while (!queue.isEmpty()) {
            Cell here = queue.removeFirst(); // from the front @visit
            int row = here.row, col = here.col;
            if (row == goal.row && col == goal.col) {
                return routeBack(cameFrom); // found @found
            }
            for (Cell dir : DIRECTIONS) {
                int r = row + dir.row, c = col + dir.col; // @blocked @seen
                if (!isOpen(r, c)) continue; // @blocked
                if (cameFrom[r][c] != null) continue; // @seen
                cameFrom[r][c] = here; // @discover
                queue.addLast(new Cell(r, c)); // to the back @discover
            }
        }
        return null; // no route @no-route
    }
    // endregion

    public static void main(String[] args) {
        printRoute(breadthFirst());
    }
}
