UPDATE games SET status = 'canceled' WHERE status = 'cancelled';
UPDATE game_listings SET status = 'canceled' WHERE status = 'cancelled';
UPDATE scoreboard_lines SET status = 'canceled' WHERE status = 'cancelled';
UPDATE corrections SET status = 'canceled' WHERE status = 'cancelled';
