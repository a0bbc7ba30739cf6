"""What Wizards & Weapons shows."""
