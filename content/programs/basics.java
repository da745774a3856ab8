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

    static final int ROWS = 2, COLS = 3;
    static int[][] grid = {
        {8, 1, 0},
        {0, 1, 888},
    };
    static final Cell start = new Cell(0, 0), goal = new Cell(1, 2);

    // region is-open
    static boolean isOpen(int row, int col) {
        if (row < 0 || col < 0) return false;
        if (row >= ROWS || col >= COLS) return false;
        return grid[row][col] > 0;
    }
    // endregion

    // region neighbours
    // east, south, west, north
    static final Cell[] DIRECTIONS = {
        new Cell(0, 1), new Cell(1, 0), new Cell(0, -1), new Cell(-1, 0),
    };

    static ArrayList<Cell> openNeighbours(int row, int col) {
        ArrayList<Cell> cells = new ArrayList<>();
        for (Cell dir : DIRECTIONS) {
            int r = row + dir.row, c = col + dir.col;
            if (isOpen(r, c)) cells.add(new Cell(r, c));
        }
        return cells;
    }
    // endregion

    // region corridor
    static int corridor(int row, int col) {
        if (!isOpen(row, col)) return 0;
        return 1 + corridor(row, col + 1);
    }
    // endregion

    public static void main(String[] args) {
        for (Cell cell : openNeighbours(start.row, start.col)) {
            System.out.print(cell + " ");
        }
        System.out.println();
        System.out.println(corridor(start.row, start.col));
    }
}
