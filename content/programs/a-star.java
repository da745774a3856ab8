import java.util.ArrayList;
import java.util.Collections;
import java.util.PriorityQueue;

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

    static class Entry implements Comparable<Entry> {
        int total, estimate, turn;
        Cell cell;

        Entry(int total, int estimate, int turn, Cell cell) {
            this.total = total;
            this.estimate = estimate;
            this.turn = turn;
            this.cell = cell;
        }

        // A negative result means that this entry is taken first.
        public int compareTo(Entry other) {
            if (total != other.total) return total - other.total;
            if (estimate != other.estimate) return estimate - other.estimate;
            return turn - other.turn;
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

    static ArrayList<Cell> routeBack(Cell[][] cameFrom) {
        ArrayList<Cell> backwards = new ArrayList<>();
        Cell here = goal;
        while (here != null) {
            backwards.add(here);
            if (here.row == start.row && here.col == start.col) break;
            here = cameFrom[here.row][here.col];
        }
        Collections.reverse(backwards);
        return backwards; // reversed
    }

    // region estimate
    static int estimate(int row, int col) {
        return Math.abs(row - goal.row) + Math.abs(col - goal.col);
    }
    // endregion

    // region a-star
    static ArrayList<Cell> aStar() {
        int[][] cost = new int[ROWS][COLS];
        Cell[][] cameFrom = new Cell[ROWS][COLS];
        boolean[][] done = new boolean[ROWS][COLS];
        PriorityQueue<Entry> frontier = new PriorityQueue<>();
        int turn = 0;
        cameFrom[start.row][start.col] = start; // @start
        // total, estimate, turn, cell
        frontier.add(new Entry(0, 0, 0, start)); // @start
        while (!frontier.isEmpty()) {
            Cell here = frontier.remove().cell; // the lowest total @visit @take
            int row = here.row, col = here.col;
            if (done[row][col]) continue; // an old entry @take
            done[row][col] = true; // @visit
            if (row == goal.row && col == goal.col) {
                return routeBack(cameFrom); // found @found
            }
            for (Cell dir : DIRECTIONS) {
                int r = row + dir.row, c = col + dir.col; // @blocked @seen
                if (!isOpen(r, c)) continue; // @blocked
                int steps = cost[row][col] + 1; // @seen
                boolean seen = cameFrom[r][c] != null; // @seen
                if (seen && cost[r][c] <= steps) continue; // @seen
                cost[r][c] = steps; // @discover
                cameFrom[r][c] = here; // @discover
                int left = estimate(r, c), total = steps + left; // @discover
                turn--; // the newest wins a complete tie
                Cell next = new Cell(r, c);
                frontier.add(new Entry(total, left, turn, next)); // @discover
            }
        }
        return null; // no route @no-route
    }
    // endregion

    public static void main(String[] args) {
        printRoute(aStar());
    }
}
