import './games.browser';
import './history.browser';
import './seats.browser';
import './access.browser';
