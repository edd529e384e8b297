System.out.println("Board");
for (LifeCell[] row : myGrid) {
    for (LifeCell cell : row)
        System.out.print(cell.isAliveNow() ? '*' : '.');
    System.out.println();
}
